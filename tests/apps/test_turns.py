"""Heavy work: each account's turn at it, and the process in which the optimiser runs."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest
from django.db import connection
from django.urls import reverse

from accounts.models import User
from common import limits, page_threads, turns
from hosting.launcher.postgres import WEB_CONNECTIONS
from planner import optimising, plans
from planner.domain.layouts import lay_out
from planner.models import Proposal
from planner.optimising import optimiser
from reading.inputs import InputError
from tests.support.api import ApiClient, example_of
from tests.support.server import wait_for


def waiting():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_locks WHERE classid = %s AND NOT granted "
            "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
            [turns.TURN],
        )
        return cursor.fetchone()[0]


@contextmanager
def at_work(user, requests):
    """Gives a list of the requests that have had their turn."""
    begun, may_end = [], threading.Event()

    def work(number):
        try:
            with turns.in_turn(user):
                begun.append(number)
                may_end.wait()
        finally:
            connection.close()

    with ThreadPoolExecutor(requests) as pool:
        jobs = [pool.submit(work, number) for number in range(requests)]
        try:
            wait_for(lambda: begun and waiting() == requests - 1, "them all to queue")
            yield begun
        finally:
            may_end.set()
    for job in jobs:
        job.result()


def test_an_accounts_requests_run_one_at_a_time_and_hold_up_no_other_account(gardener):
    with at_work(gardener, turns.MOST_AT_ONCE) as begun:
        with turns.in_turn(User.objects.create_user("neighbour@example.org")):
            assert len(begun) == 1
        with pytest.raises(limits.LimitError, match="The limit is 10 layouts"), turns.in_turn(gardener):
            pass
    assert len(begun) == turns.MOST_AT_ONCE


def test_a_request_that_fails_gives_up_its_turn(gardener):
    with pytest.raises(ZeroDivisionError), turns.in_turn(gardener):
        _ = 1 / 0
    with at_work(gardener, turns.MOST_AT_ONCE) as begun:
        assert begun


def test_a_crowded_server_takes_one_request_from_each_account(gardener, monkeypatch):
    monkeypatch.setattr(turns, "step_aside", lambda: False)
    with at_work(gardener, 1), pytest.raises(limits.LimitError, match="busy"), turns.in_turn(gardener):
        pass


def test_every_way_to_heavy_work_waits_its_turn(gardener, signed_in, plan, call, monkeypatch):
    monkeypatch.setattr(turns, "MOST_AT_ONCE", 1)
    api, goal = ApiClient(gardener), {"goal": "basil and more basil", "revision": plan.revision}
    failed = Proposal.objects.create(plan=plan, failure="the model is busy", **goal)
    with at_work(gardener, 1):
        page = signed_in.post(reverse("plan-lay-out", args=[plan.pk]), goal)
        refusals = [
            page,
            call("plan-lay-out", **goal),
            signed_in.post(reverse("proposal", args=[failed.pk])),
            api.send("lay_out_plan", plan.pk, goal),
            *(api.send(name, body=example_of(name)) for name in ("layout", "advise")),
        ]
    assert {(each.status_code, each["Retry-After"], "at once" in each.text) for each in refusals} == {(429, "5", True)}
    assert goal["goal"] in page.text


def test_a_refused_goal_still_says_whom_to_call(gardener, plan, call, monkeypatch):
    monkeypatch.setattr(turns, "MOST_AT_ONCE", 1)
    api, goal = ApiClient(gardener), {"goal": "my dog ate the onions", "revision": plan.revision}
    refusals = [call("plan-lay-out", **goal | {"revision": 7})]
    with at_work(gardener, 1):
        refusals += [call("plan-lay-out", **goal), api.send("lay_out_plan", plan.pk, goal)]
        refusals.append(api.send("layout", body=example_of("layout") | {"goal": goal["goal"]}))
    assert [(each.status_code, each.json()["error"].startswith("Call a")) for each in refusals] == [
        (409, True),
        *[(429, True)] * 3,
    ]


def test_optimiser_gives_the_same_layout_at_a_lower_priority_and_outlasts_its_process(plan):
    job = plans.Job(plan, "tomatoes and basil", "")
    expected = lay_out(job.goal, job.setting)
    assert job.optimised() == expected
    process = psutil.Process(optimiser.process.pid)
    assert process.nice() == min(19, psutil.Process().nice() + optimising.NICENESS)
    process.kill()
    assert job.optimised() == expected


def test_optimisers_refusal_comes_back_whole(plan):
    with pytest.raises(InputError, match="Nothing that you asked for can go in") as refused:
        plans.Job(plan, "only pumpkins in a 1 x 1 bed", "").optimised()
    assert refused.value.field == "goal"


def test_only_so_many_step_aside_and_pages_go_on_meanwhile():
    threads, may_end, stepped = page_threads.PageThreads(), threading.Event(), []
    threads.start()

    def wait():
        stepped.append(page_threads.step_aside())
        may_end.wait()

    waits = [threads.submit(wait) for _ in range(page_threads.MOST_ASIDE + 1)]
    wait_for(lambda: len(stepped) == len(waits), "them all to wait")
    assert (threads.submit(lambda: "a page").result(60), stepped.count(False)) == ("a page", 1)
    may_end.set()
    wait_for(lambda: threads.submit(page_threads.step_aside).result(60), "room again")
    assert page_threads.THREADS + page_threads.MOST_ASIDE == WEB_CONNECTIONS
