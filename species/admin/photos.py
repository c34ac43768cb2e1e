"""A species' photograph. It has its own page, so that an edit of the facts can never carry an old credit with it."""

import hashlib
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common import limits, refusals
from common.sizes import takes_uploads
from common.voices import said, said_lazily
from reading.inputs import InputError
from species.admin.pages import page, require
from species.domain import photos
from species.models import Photo, Revision, Species
from wording.messages import marked, message

_FORMATS = marked("JPEG, PNG or WebP, up to {most} MB. Its location and camera details are removed.")


class PhotoForm(forms.ModelForm):
    upload = forms.FileField(
        label=gettext_lazy("Photograph"),
        required=False,
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp"}),
        help_text=said_lazily(message("photo.formats", _FORMATS, most=photos.MAX_MEGABYTES)),
    )
    source_url = forms.URLField(
        label=gettext_lazy("Where it came from"), required=False, max_length=500, assume_scheme="https"
    )
    # The picture that the credit on this form describes.
    about = forms.CharField(required=False, widget=forms.HiddenInput)

    refusal: str | None = None

    class Meta:
        model = Photo
        fields = ("upload", "caption", "credit", "licence", "source_url")

    def clean_upload(self) -> photos.Encoded | None:
        file = self.cleaned_data["upload"]
        if not file:
            if not self.instance.pk or self.data.get("about") != self.instance.digest:
                raise forms.ValidationError(_("Choose the photograph that this credit is for."))
            return None
        # A browser forgets the file when the form comes back with errors, but keeps the new credit.
        self.data = {**self.data.dict(), "about": ""}  # type: ignore[attr-defined]
        if self.refusal:
            raise forms.ValidationError(self.refusal)
        try:
            return photos.reencode(file.read(photos.MAX_MEGABYTES * 2**20 + 1))
        except InputError as error:
            raise forms.ValidationError(said(error.message)) from None

    def save(self, commit: bool = True) -> Any:
        if encoded := self.cleaned_data["upload"]:
            for name, value in vars(encoded).items():
                setattr(self.instance, name, value)
            self.instance.digest = hashlib.sha256(encoded.large).hexdigest()[:16]
        return super().save(commit)


@takes_uploads("species.add_photo", photos.MAX_MEGABYTES)
@transaction.atomic
def photograph(request: HttpRequest, pk: int) -> HttpResponse:
    curator = require(request, "add", "change", "delete", model="photo")
    species = get_object_or_404(Species.objects.select_for_update(), pk=pk)
    stored = Photo.objects.filter(species=species).first()
    photo = Photo.objects.get(pk=stored.pk) if stored else Photo(species=species)
    form = PhotoForm(request.POST or None, request.FILES or None, instance=photo, initial={"about": photo.digest})
    if request.FILES and "remove" not in request.POST:
        form.refusal = refusals.refusal(request, limits.PHOTO)
    if stored and "remove" in request.POST and request.POST.get("about") == stored.digest:
        stored.delete()
        note = _("Removed the photograph by {credit}").format(credit=stored.credit)
    elif "remove" not in request.POST and form.is_valid():
        form.save()
        note = _("Photograph by {credit}, {licence}").format(credit=photo.credit, licence=photo.get_licence_display())
    else:
        title = _("Photograph of {species}").format(species=species)
        return page(request, "photo", title, species=species, form=form, stored=stored)
    species.revisions.create(origin=Revision.Origin.EDIT, author=curator, note=note)
    messages.success(request, f"{note}.")
    return redirect("admin:species_species_photo", pk)
