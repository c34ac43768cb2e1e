from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from species.models.species import Species


class Revision(models.Model):
    """One change to an entry. `changes` maps each field that changed to its value before and after."""

    class Origin(models.TextChoices):
        EDIT = "edit", _("Edited")
        REVIEW = "review", _("Review")
        IMPORT = "import", _("Imported")
        RECORDS = "records", _("Limits from records")
        REVERT = "revert", _("Reverted")
        RELEASE = "release", _("Shipped with EcoEcho")

    species = models.ForeignKey(Species, models.CASCADE, related_name="revisions")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)
    origin = models.CharField(choices=Origin)
    note = models.CharField(blank=True)
    is_addition = models.BooleanField(default=False)
    changes = models.JSONField(default=dict)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.get_origin_display()}, {self.made_at:%d %b %Y %H:%M}"


class LimitProposal(models.Model):
    """Wider survival limits that occurrence records call for, waiting for a curator."""

    species = models.ForeignKey(Species, models.CASCADE, related_name="limit_proposals")
    source = models.CharField()
    sites = models.IntegerField()
    refused = models.IntegerField(_("sites refused"))
    limiting_factor = models.CharField(blank=True)
    limits = models.JSONField()
    made_at = models.DateTimeField(_("proposed"), auto_now=True)

    class Meta:
        ordering = ["species__botanical_name", "source"]
        constraints = [models.UniqueConstraint(fields=["species", "source"], name="one_proposal_per_source")]

    def __str__(self) -> str:
        return f"Limits for {self.species.botanical_name}"


class PendingImport(models.Model):
    """An uploaded file, kept between its preview and the curator's yes."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    uploaded_at = models.DateTimeField(auto_now_add=True)
    name = models.CharField()
    content = models.BinaryField()
    usda_names = models.BinaryField(default=b"")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
