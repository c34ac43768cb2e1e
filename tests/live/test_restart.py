"""One server is killed in the middle of a conversation, and another is started in its place."""

import html
import json
import re
from types import SimpleNamespace

import psutil
import pytest
import requests

from tests.support.server import Server, is_gone, manage, wait_for

# Each message, with words that its answer must hold.
BEFORE = [
    ("Hello!", "Tell me about a piece of land"),
    ("What is the capital of France?", "I only advise on mending land"),
    ("Who wrote Hamlet?", "I only advise on mending land"),
    ("Hi, my soil is dry", "What is your soil's organic carbon"),
    ("0,3", "How much rain falls"),
    ("What is 7 times 8?", "Back to your land. How much rain falls"),
]
AFTER = [
    ("low", "How is the land used now?"),
    ("monoculture wheat", "What kind of region"),
    ("semi-arid", "a cover crop can take the next crop's water"),
    ("Sorry, the organic carbon is actually 1.8%", "from 0.3% to 1.8%. That drops"),
    ("No, I misread it: 0.4", "from 1.8% to 0.4%. That adds"),
    ("Actually the land is a working salt pan", "I have no evidence for land like this"),
    ("Thanks!", "You are welcome"),
]


def post(session, url, **fields):
    session.get(url)
    response = session.post(url, {"csrfmiddlewaretoken": session.cookies["csrftoken"], **fields})
    assert response.status_code == 200
    return response


def answers_in(page):
    """Oldest first."""
    turns = re.search(r'<ol id="turns".*?</ol>', page, re.S)[0].split("<li>")[:0:-1]
    return [" ".join(html.unescape(re.sub(r"<[^>]+>", " ", turn)).split()) for turn in turns]


@pytest.fixture(scope="module")
def restart(environment, tmp_path_factory):
    # A broker database of its own keeps this worker from taking the other tests' tasks.
    environment = {**environment, "ECOECHO_OFFLINE": "1", "REDIS_URL": environment["REDIS_URL"].replace("db=1", "db=9")}
    folder, session, pages = tmp_path_factory.mktemp("restart"), requests.Session(), []

    def say(url, messages):
        for message, _ in messages:
            response = post(session, url, message=message)
            url = response.url
            pages.append(response.text)
        return url

    with Server(environment, folder / "first.log") as killed:
        post(session, f"{killed.url}/accounts/signup/", email="restart@example.org", password1="monsoon-mango-7")
        url = say(f"{killed.url}/advisor/", BEFORE)
        orphans = psutil.Process(killed.process.pid).children(recursive=True)
        killed.process.kill()
    session.close()
    port = killed.url.rpartition(":")[2]
    with Server(environment, folder / "second.log", "--port", port, "--only", "web") as restarted:
        say(url, AFTER)
        launcher = psutil.Process(restarted.process.pid)
        roles, children = [child.cmdline()[4] for child in launcher.children()], launcher.children(recursive=True)
        request = json.dumps({"messages": [message for message, _ in BEFORE + AFTER]})
        batch = manage(environment, "advise", "--batch", "-", stdin=request)
    return SimpleNamespace(pages=pages, batch=batch, server=restarted, orphans=orphans, children=children, roles=roles)


def test_server_restarts_on_its_port_after_kill_9_and_ctrl_c_stops_all_of_it(restart):
    assert (restart.server.process.returncode, restart.batch.returncode) == (0, 0)
    assert (len(restart.orphans) >= 4, restart.roles) == (True, ["gunicorn"])
    wait_for(lambda: all(map(is_gone, restart.orphans + restart.children)), "every process to end", 20)


def test_thirteen_message_conversation_outlasts_the_restart(restart):
    answers = answers_in(restart.pages[-1])
    assert len(answers) == 13
    for (message, expected), answer in zip(BEFORE + AFTER, answers, strict=True):
        assert (message in answer, expected in answer) == (True, True), answer
    assert ['id="action-manure"' in page for page in restart.pages[7:12]] == [False, True, False, True, False]
    assert 'id="action-' not in restart.pages[-1]


def test_command_routes_the_same_conversation_alike(restart):
    assert [turn["kind"] for turn in json.loads(restart.batch.stdout)["turns"]] == [
        *("small_talk", "off_topic", "off_topic", "question", "question", "off_topic", "question", "question"),
        *("advice", "advice", "advice", "no_evidence", "small_talk"),
    ]
