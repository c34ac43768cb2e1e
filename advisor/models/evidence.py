from typing import Self

from django.contrib.postgres.search import SearchVector, SearchVectorField
from django.db import models
from django.db.models.functions import MD5, Concat
from django.utils import timezone
from pgvector.django import VectorField

from advisor.domain.knowledge import NOT_STATED, Evidence
from advisor.models.shipped import Shipped
from language_models import encoder


class Document(Shipped):
    key = models.SlugField(max_length=100, unique=True)
    short_name = models.CharField(help_text="As in “Thapa et al. 2023”.")
    citation = models.TextField()
    url = models.URLField(max_length=500, blank=True)
    licence = models.CharField(default=NOT_STATED)

    class Meta:
        ordering = ["short_name"]

    def __str__(self) -> str:
        return self.short_name


class Ingestion(models.Model):
    """The file from which a document's own text came."""

    document = models.OneToOneField(Document, models.CASCADE, related_name="ingestion")
    file_name = models.CharField()
    # Of the passages, so it is the same however the file was named or encoded.
    digest = models.CharField(unique=True)
    ingested_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.file_name


class PassageQuerySet(models.QuerySet["Passage"]):
    def from_reports(self) -> Self:
        return self.filter(key__isnull=True)


class Passage(Shipped):
    """A stretch of a report's own text, as a host ingested it. With a `key`, it is a finding instead."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="passages")
    section = models.CharField(blank=True)
    page = models.PositiveIntegerField(null=True, blank=True)
    # The section's title, where the report gives one.
    heading = models.CharField(blank=True, editable=False)
    text = models.TextField()
    embedding = VectorField(dimensions=encoder.DIMENSIONS, null=True, editable=False)
    # Blank when the vector is missing or out of date.
    embedding_model = models.CharField(blank=True, editable=False)

    key = models.SlugField(max_length=100, null=True, unique=True)  # noqa: DJ001
    evidence = models.CharField(choices={each.value: each.words for each in Evidence}, blank=True)
    read_in = models.CharField("what was read", blank=True, help_text="Such as “the abstract”.")
    is_model_written = models.BooleanField("written by a model", default=False)

    words = models.GeneratedField(
        expression=SearchVector("heading", "text", config="english"), output_field=SearchVectorField(), db_persist=True
    )
    # Of all that a search depends on. The database keeps it, so no way of editing can leave a shortlist stale.
    checksum = models.GeneratedField(
        expression=MD5(Concat("heading", "text", "section", "key", "embedding_model", output_field=models.TextField())),
        output_field=models.CharField(),
        db_persist=True,
    )

    objects = PassageQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.key or self.pk}: {self.text[:80]}"


class FindingManager(models.Manager["Finding"]):
    def get_queryset(self) -> models.QuerySet["Finding"]:
        return super().get_queryset().filter(key__isnull=False).defer("embedding", "words")


class Finding(Passage):
    objects = FindingManager()  # type: ignore[misc]

    class Meta:
        proxy = True
        ordering = ["key"]


class Shortlist(models.Model):
    """What a relationship last retrieved, best first. It holds only while `basis` does."""

    # Not a foreign key: a reader's page writes these rows, and must not wait for a curator's lock.
    relationship_key = models.CharField(primary_key=True)
    basis = models.CharField()
    passage_ids = models.JSONField()

    def __str__(self) -> str:
        return self.relationship_key


class Upload(models.Model):
    """A report on its way from the admin to the worker. Its bytes are dropped once it has been dealt with."""

    class State(models.TextChoices):
        WAITING = "waiting"
        WORKING = "working"
        ASKING = "asking", "Waiting for your answer"
        DONE = "done"
        FAILED = "failed"

    UNDER_WAY = (State.WAITING, State.WORKING)

    name = models.CharField("file", editable=False)
    content = models.BinaryField()
    document = models.ForeignKey(Document, models.SET_NULL, null=True, blank=True, related_name="+")
    short_name = models.CharField(max_length=200, blank=True, help_text="As in “Thapa et al. 2023”.")
    citation = models.TextField(max_length=2000, blank=True)
    url = models.URLField("URL", max_length=500, blank=True)
    licence = models.CharField(max_length=200, blank=True, help_text=f"Left empty, it is “{NOT_STATED}”.")

    uploaded_at = models.DateTimeField(default=timezone.now, editable=False)
    state = models.CharField(choices=State, default=State.WAITING, editable=False)
    # The curator was told what it would replace, and agreed.
    replaces = models.BooleanField(default=False, editable=False)
    attempts = models.PositiveSmallIntegerField(default=0, editable=False)
    embedded = models.PositiveIntegerField(default=0, editable=False)
    total = models.PositiveIntegerField(default=0, editable=False)
    # The result, or why it failed.
    message = models.TextField(editable=False)

    class Meta:
        ordering = ["-uploaded_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_under_way(self) -> bool:
        return self.state in self.UNDER_WAY
