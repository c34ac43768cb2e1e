from django.core.exceptions import ValidationError
from django.db import models
from pgvector.django import VectorField

from advisor.domain import triggers
from advisor.domain.knowledge import NOT_STATED, Severity
from advisor.domain.practices import Practice, Theme
from advisor.models.evidence import Finding
from advisor.models.shipped import Shipped
from common.voices import said
from language_models import encoder
from planner.domain.mixes.request import Purpose
from reading.inputs import InputError
from wording.voice import english


def check_conditions(row: models.Model, *fields: str) -> None:
    faults = {}
    for field in fields:
        try:
            triggers.parse(getattr(row, field))
        except InputError as error:
            faults[field] = said(error.message)
    if faults:
        raise ValidationError(faults)


class Metric(Shipped):
    key = models.SlugField(max_length=100, unique=True)
    name = models.CharField()
    improved = models.CharField(help_text="As in “more soil carbon” or “less erosion”.")
    problem_when = models.TextField(blank=True, help_text="The land on which this is a problem.")
    problem = models.CharField(blank=True, help_text="As in “little soil carbon”.")
    measure = models.TextField(help_text="How a gardener can measure it next year.")

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        check_conditions(self, "problem_when")


class Relationship(Shipped):
    key = models.SlugField(max_length=100, unique=True)
    is_active = models.BooleanField("in use", default=True, help_text="Untick this to retire it.")
    practice = models.CharField(choices={each.value: each.words for each in Practice})
    theme = models.CharField(choices={each.value: each.replace("_", " ") for each in Theme})
    title = models.CharField()
    when = models.TextField("trigger")
    action = models.TextField()
    mechanism = models.TextField()
    moves = models.ManyToManyField(Metric, related_name="+", verbose_name="metrics that it moves")
    effect = models.TextField(help_text="Any number here must be in the main finding.")
    time_horizon = models.CharField(default=NOT_STATED)
    finding = models.ForeignKey(Finding, models.PROTECT, related_name="+", verbose_name="main finding")
    more_findings = models.ManyToManyField(Finding, blank=True, related_name="+")
    studied = models.TextField("what was studied")
    studied_when = models.TextField("land inside what was studied")
    trade_off = models.TextField()
    plant_query = models.CharField("question for the finder", blank=True, help_text="If the action means planting.")
    mix = models.CharField("planting mix", choices={each.value: english(each.label) for each in Purpose}, blank=True)

    # Of the text that retrieval searches with, so that no turn waits for the encoder.
    embedding = VectorField(dimensions=encoder.DIMENSIONS, null=True, editable=False)
    # Blank when the vector is missing or out of date.
    embedding_model = models.CharField(blank=True, editable=False)

    class Meta:
        ordering = ["key"]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        check_conditions(self, "when", "studied_when")


class Limit(models.Model):
    relationship = models.ForeignKey(Relationship, models.CASCADE, related_name="limits")
    when = models.TextField(blank=True, help_text="Empty means everywhere.")
    severity = models.CharField(choices={each.value: each.words for each in Severity})
    text = models.TextField()
    finding = models.ForeignKey(
        Finding, models.PROTECT, null=True, blank=True, related_name="+", help_text="Empty means our own judgement."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.when or "everywhere"

    def clean(self) -> None:
        check_conditions(self, "when")


class Link(models.Model):
    relationship = models.ForeignKey(Relationship, models.CASCADE, related_name="links")
    cause = models.ForeignKey(Metric, models.PROTECT, related_name="+", verbose_name="improving this")
    effect = models.ForeignKey(Metric, models.PROTECT, related_name="+", verbose_name="improves this")
    finding = models.ForeignKey(Finding, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.cause} → {self.effect}"
