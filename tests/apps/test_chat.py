"""Both real SDKs, against the loopback stand-in."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from hosting.config import CODE_DIR, load_config
from language_models import chat
from language_models.chat import ChatError, Message
from tests.support.chat_models import KEY, MODEL, OWN_WORDS


class Row(BaseModel):
    plant: str = Field(max_length=20)
    count: int = Field(ge=1, le=9)
    side: Literal["north", "south"] | None = None


class Plan(BaseModel):
    rows: list[Row] = Field(max_length=3)


GOOD = {"rows": [{"plant": "भिंडी", "count": 2, "side": "north"}]}
TALK = [Message("user", "Okra?"), Message("assistant", "How many?"), Message("user", 'Two "rows"')]


def ask():
    return chat.ask("You plan beds.", TALK, Plan)


def failure():
    with pytest.raises(ChatError) as caught:
        ask()
    return caught.value.message


def test_good_reply_is_parsed_and_the_request_holds_the_whole_talk(chat_model):
    chat_model.reply(GOOD)
    assert ask() == Plan(**GOOD)
    [request] = chat_model.requests
    assert request.system.startswith("You plan beds.")
    assert request.messages == [(message.role, message.text) for message in TALK]
    assert request.body["model"] == MODEL
    assert request.headers["authorization"] == f"Bearer {KEY}"
    assert not {"temperature", "reasoning_effort"} & set(request.body)
    row = request.schema["properties"]["rows"]["items"]
    assert (row["required"], row["additionalProperties"]) == (["plant", "count", "side"], False)
    assert not any(f'"{word}"' in json.dumps(request.schema) for word in ("maximum", "maxLength", "maxItems"))


@pytest.mark.parametrize(
    ("fault", "clause"),
    [
        ("refuse", "the model declined to answer"),
        ("cut_off", "the model's reply was cut off"),
        ("bad_json", "the model's reply could not be read"),
        ("rate_limit", "the model is busy"),
    ],
)
def test_failure_is_named_once_and_leaks_nothing(chat_model, caplog, fault, clause):
    getattr(chat_model, fault)()
    with pytest.raises(ChatError) as caught:
        ask()
    assert (str(caught.value), caught.value.__context__, len(chat_model.requests)) == (clause, None, 1)
    assert clause in caplog.text
    assert not any(secret in caplog.text for secret in (KEY, OWN_WORDS, chat_model.url, "tomato"))


@pytest.mark.parametrize("pace", ["time_out", "drip"])
def test_timeout_bounds_the_whole_call(chat_model, settings, pace):
    chat_model.reply(GOOD)
    ask()
    getattr(chat_model, pace)()
    settings.CHAT_TIMEOUT_SECONDS = 0.5
    started = time.monotonic()
    assert failure() == chat.TOO_SLOW
    assert 0.5 <= time.monotonic() - started < 5
    assert pace == "time_out" or chat_model.hung_up.wait(5)


def test_valid_json_is_discarded_unless_the_model_finished(chat_model):
    for stop, clause in {
        "refusal": chat.DECLINED,
        "content_filter": chat.DECLINED,
        "max_tokens": chat.CUT_OFF,
        "model_context_window_exceeded": chat.CUT_OFF,
        "schema_enforcement_failed": chat.UNREADABLE,
        None: chat.UNREADABLE,
    }.items():
        chat_model.reply(GOOD, stop)
        assert failure() == clause, stop


def test_error_statuses_are_told_apart_and_no_redirect_is_followed(chat_model):
    clauses = {401: chat.MISCONFIGURED, 404: chat.MISCONFIGURED, 413: chat.TOO_LARGE, 529: chat.BUSY}
    clauses |= dict.fromkeys((307, 400, 500), chat.FAILED)
    for status, clause in clauses.items():
        chat_model.fail(status)
        assert failure() == clause, status
    assert len(chat_model.requests) == len(clauses)


def test_body_of_another_shape_is_unreadable(chat_model):
    for body in ("", "<html>", "[]", "null", "{}", '{"choices": [], "stop_reason": "end_turn", "content": null}'):
        chat_model.send(200, body)
        assert failure() == chat.UNREADABLE, body


def test_reply_past_its_bounds_is_unreadable(chat_model):
    chat_model.reply({"rows": [{"plant": "okra", "count": 10, "side": None}]})
    assert failure() == chat.UNREADABLE


def test_server_that_is_not_listening_is_unreachable(chat_model, settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings.CHAT_URL = f"http://127.0.0.1:{closed.getsockname()[1]}"
        assert failure() == chat.UNREACHABLE


@pytest.mark.parametrize("chat_model", ["openai"], indirect=True)
def test_habits_of_compatible_servers(chat_model, settings):
    settings.CHAT_MODEL, settings.CHAT_API_KEY = "openai/gpt-oss-120b", ""
    chat_model.fail(400, code="json_validate_failed", failed_generation="{")
    assert failure() == chat.CUT_OFF
    chat_model.fail(400, type="exceed_context_size_error", code=400)
    assert failure() == chat.TOO_LARGE
    chat_model.bad_json(f"```json\n{json.dumps(GOOD)}\n```")
    assert ask() == Plan(**GOOD)
    request = chat_model.requests[-1]
    assert (request.body["reasoning_effort"], request.body["response_format"]["json_schema"]["strict"]) == ("low", True)
    assert json.dumps(request.schema) in request.system


def test_ambient_keys_and_addresses_are_ignored(chat_model, monkeypatch):
    for sdk in ("ANTHROPIC", "OPENAI"):
        for name in ("API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"{sdk}_{name}", "ambient")
        monkeypatch.setenv(f"{sdk}_BASE_URL", f"{chat_model.url}/ambient")
        monkeypatch.setenv(f"{sdk}_CUSTOM_HEADERS", "Authorization: Bearer ambient\nX-Extra: ambient")
    chat_model.reply(GOOD)
    ask()
    assert "ambient" not in repr(chat_model.requests)


def test_caller_may_have_an_event_loop_running(chat_model):
    async def from_a_loop():
        return ask()

    chat_model.reply(GOOD)
    assert asyncio.run(from_a_loop()) == Plan(**GOOD)


@pytest.mark.parametrize(("name", "value"), [("OFFLINE", True), ("CHAT_PROVIDER", "")])
def test_nothing_is_sent_offline_or_without_a_provider(chat_model, settings, name, value):
    assert chat.is_configured()
    setattr(settings, name, value)
    assert (chat.is_configured(), failure(), chat_model.requests) == (False, chat.NOT_SET_UP, [])


def test_sdks_are_not_loaded_until_needed():
    code = "import sys, language_models.chat; print({'anthropic', 'openai'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=CODE_DIR, text=True) == "set()\n"


@pytest.mark.parametrize(
    ("provider", "name", "value"),
    [
        ("anthropic", "PROVIDER", "groq"),
        ("anthropic", "MODEL", ""),
        ("anthropic", "API_KEY", ""),
        ("anthropic", "API_KEY", f"“{KEY}”"),
        ("openai", "URL", ""),
        ("openai", "URL", "localhost:11434"),
        ("openai", "TIMEOUT_SECONDS", "0"),
        ("openai", "CALLS_PER_DAY", "-1"),
    ],
)
def test_bad_chat_setting_stops_start_up(chat_stand_in, monkeypatch, provider, name, value):
    for variable, good in chat_stand_in.environment(provider).items():
        monkeypatch.setenv(variable, good)
    assert load_config.__wrapped__().chat_provider == provider
    monkeypatch.setenv(f"ECOECHO_CHAT_{name}", value)
    with pytest.raises(SystemExit, match=f"ECOECHO_CHAT_{name}: ") as caught:
        load_config.__wrapped__()
    assert KEY not in str(caught.value)
