from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from species.models.species import Species

LICENCE_URLS = {
    "CC0-1.0": "https://creativecommons.org/publicdomain/zero/1.0/",
    **{
        f"CC-{terms.upper()}-{version}": f"https://creativecommons.org/licenses/{terms}/{version}/"
        for terms in ("by", "by-sa")
        for version in ("4.0", "3.0", "2.0")
    },
}
LICENCES = {
    **{code: code.replace("-", " ").replace("BY SA", "BY-SA") for code in LICENCE_URLS},
    "public-domain": _("Public domain"),
    "permission": _("Used with permission"),
}


class Photo(models.Model):
    """Kept in the database, so that one backup holds everything and no uploaded file is ever served as it came."""

    species = models.OneToOneField(Species, models.CASCADE, related_name="photo")
    caption = models.CharField(max_length=200, blank=True, help_text=_("What it shows: “Flowers in April”."))
    credit = models.CharField(max_length=200, help_text=_("The photographer, as they wish to be named."))
    licence = models.CharField(choices=LICENCES)
    source_url = models.URLField(_("where it came from"), max_length=500, blank=True)

    large = models.BinaryField()
    small = models.BinaryField()
    width = models.IntegerField(editable=False)
    height = models.IntegerField(editable=False)
    digest = models.CharField(max_length=16, editable=False)

    class Meta:
        verbose_name = _("photograph")

    def __str__(self) -> str:
        return f"By {self.credit}"

    @property
    def licence_url(self) -> str:
        return LICENCE_URLS.get(self.licence, "")

    @property
    def large_url(self) -> str:
        return self._url("large")

    @property
    def small_url(self) -> str:
        return self._url("small")

    def _url(self, size: str) -> str:
        return f"{reverse('species-photo', args=[self.species.slug, size])}?v={self.digest}"
