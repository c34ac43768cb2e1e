"""Which of the worker's tasks can hold up which."""

import threading

import pytest

from ecoecho_site.celery import app
from hosting.lanes import LANES, LanePool

FORECAST, ARCHIVE = "climate.tasks.fetch_forecast", "climate.tasks.fetch_archive"
CHAT, MAIL = "planner.tasks.answer_question", "gardens.tasks.send_reminders"
EMBEDDING, PULSE = "species.tasks.embed_species", "hosting.pulse.take_pulse"
KINDS = (FORECAST, ARCHIVE, CHAT, MAIL, EMBEDDING, PULSE)


@pytest.mark.parametrize("hanging", KINDS[:-1])
def test_tasks_that_hang_hold_up_no_other_kind(hanging):
    pool, may_end, done = LanePool(), threading.Event(), []
    try:
        for _ in range(50):
            pool.apply_async(lambda name: may_end.wait(), (hanging,), callback=bool)
        others = [name for name in KINDS if name != hanging]
        for name in others:
            pool.apply_async(str, (name,), callback=done.append).result(60)
        assert done == others
    finally:
        may_end.set()
        pool.stop()


def test_only_quick_tasks_are_in_no_lane_and_none_waits_on_a_rate_limit():
    app.loader.import_default_modules()
    ours = {name: task for name, task in app.tasks.items() if not name.startswith("celery.")}
    assert ours.keys() ^ {name for lane in LANES for name in lane.tasks} == {
        "accounts.tasks.forget_expired_sessions",
        "advisor.tasks.evidence.resume_uploads",
        "recommendations.tasks.forget_visitor_searches",
        PULSE,
    }
    assert not any(task.rate_limit for task in ours.values())
