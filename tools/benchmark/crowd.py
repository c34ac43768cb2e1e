"""Many gardeners at once, and the memory that the server holds afterwards."""

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPException
from statistics import quantiles

import psutil
from django.core.management.base import CommandError
from django.urls import reverse

from common import background
from species.models import Species
from species.tasks import embed_stale_species
from tools.benchmark.figures import Figure
from tools.benchmark.questions import Question
from tools.scratch.client import Gardener, WrongAnswerError
from tools.scratch.server import Server, comes_true

GARDENERS = 50
SECONDS = 60
MOST_GB = 1.5


def measure(server: Server, questions: Sequence[Question]) -> Iterator[Figure]:
    _have_the_worker_load_its_encoder()
    gardeners = [Gardener.new(server.url) for _ in range(GARDENERS)]
    start = time.monotonic()
    with ThreadPoolExecutor(GARDENERS) as pool:
        runs = [pool.submit(_browse, each, questions, start + SECONDS) for each in gardeners]
        outcomes = [outcome for run in runs for outcome in run.result()]
    times = [ms for ms in outcomes if ms is not None]
    if len(times) < GARDENERS:
        raise CommandError(f"Only {len(times)} of {len(outcomes)} requests were answered.")
    errors, rate = len(outcomes) - len(times), len(times) / (time.monotonic() - start)
    yield Figure(
        f"{GARDENERS} gardeners at once for {SECONDS} s",
        f"{errors} errors in {len(outcomes):,} requests, {rate:.0f} a second, "
        f"95th percentile {quantiles(times, n=20)[-1]:,.0f} ms",
        "no errors",
        not errors,
    )
    gb = sum(_bytes_held(process) for group in server.processes().values() for process in group) / 1e9
    yield Figure("All the server's processes afterwards (PSS)", f"{gb:.2f} GB", f"at most {MOST_GB} GB", gb <= MOST_GB)


def _browse(gardener: Gardener, questions: Sequence[Question], until: float) -> list[float | None]:
    """Searches, opens the result and then the history, without a pause. None stands for a failure."""
    choose, outcomes = random.Random(gardener.user.pk).choice, list[float | None]()
    while time.monotonic() < until:
        question = choose(questions)
        # Half the searches have words that nobody has sent before.
        words = choose([question.words, f"{question.words} #{gardener.user.pk}x{len(outcomes)}"])
        try:
            answer = replace(question, words=words).search(gardener)
            outcomes.append(answer.ms)
            for path in (answer.headers["HX-Push-Url"], reverse("history")):
                outcomes.append(gardener.fetch(path).ms)
        except (OSError, HTTPException, WrongAnswerError):
            outcomes.append(None)
    return outcomes


def _have_the_worker_load_its_encoder() -> None:
    """It holds torch from a curator's first edit onwards, so that counts as the server's memory."""
    Species.objects.filter(pk__in=Species.objects.values("pk")[:1]).update(embedding_hash="")
    background.send(embed_stale_species)
    if not comes_true(lambda: not Species.objects.with_stale_embedding().exists()):
        raise CommandError("The worker did not embed a description.")


def _bytes_held(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        # Only Linux apportions shared pages. Elsewhere each process counts them in full.
        return int(process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss)
    return 0
