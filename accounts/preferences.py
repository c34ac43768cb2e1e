from typing import cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from common.editing import EditForm
from common.voices import said
from wording.messages import Param

# Where a request notes the country of its page's subject, and a session that of the last place asked about.
COUNTRY = "ecoecho.country"


class PreferencesForm(EditForm):
    units = forms.ChoiceField(
        label=_("Units"),
        choices={"": _("As the place uses: US units in the US, and metric elsewhere"), **dict(User.Units.choices)},
        required=False,
        widget=forms.RadioSelect,
    )
    wants_alerts = User._meta.get_field("wants_alerts").formfield()
    shares_survival = User._meta.get_field("shares_survival").formfield()

    def __init__(self, data: QueryDict | None, user: User) -> None:
        ticks = {"wants_alerts": user.wants_alerts, "shares_survival": user.shares_survival}
        super().__init__(data, initial={"units": user.chosen_units, **ticks})
        self.user = user

    def save(self) -> None:
        """Only what was changed: the rest of the row may be newer than this request's copy."""
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if (units := changes.get("units")) is not None:
            changes |= {"units": units or User.Units.METRIC, "has_chosen_metric": units == User.Units.METRIC}
        User.objects.filter(pk=self.user.pk).update(**changes)


def look_at(request: HttpRequest, country: str | None) -> None:
    """Says where the subject of this request's page is."""
    request.META[COUNTRY] = country or ""


def ask_about(request: HttpRequest, country: str) -> None:
    """As `look_at`, and later pages follow it too, for a reader who has no garden."""
    look_at(request, country)
    if User.Units.of(country) != User.Units.of(request.session.get(COUNTRY)):
        request.session[COUNTRY] = country


def chosen_units(request: HttpRequest) -> str:
    """Empty until the reader chooses. A form that has no place yet takes these."""
    return getattr(getattr(request, "user", None), "chosen_units", "")


def units_of(request: HttpRequest) -> str:
    """The reader's choice, or else the units of the page's subject, their first garden, or the last place asked of."""
    if chosen := chosen_units(request):
        return chosen
    if COUNTRY not in request.META:
        look_at(request, _home_country(request))
    return User.Units.of(request.META[COUNTRY])


def said_to(request: HttpRequest, what: Param) -> str:
    return said(what, units_of(request))


def _home_country(request: HttpRequest) -> str | None:
    # A page that is drawn before the middleware has run has neither a user nor a session.
    if not hasattr(request, "user"):
        return None
    place = request.user.gardens.values_list("location", flat=True).first() if isinstance(request.user, User) else None
    return cast(str | None, place["country"] if place else request.session.get(COUNTRY))


def context(request: HttpRequest) -> dict[str, str]:
    return {"units": units_of(request)}


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST if request.method == "POST" else None, cast(User, request.user))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your preferences were saved."))
        return redirect("preferences")
    return render(request, "accounts/preferences.html", {"form": form}, status=form.status)
