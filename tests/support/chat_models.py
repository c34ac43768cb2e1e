"""A loopback server that answers as Anthropic does, and as an OpenAI-compatible server does."""

import json
import re
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROVIDERS = ("anthropic", "openai")
PROVIDER_AT = {"/v1/messages": "anthropic", "/v1/chat/completions": "openai"}
KEY = "stand-in-key"
MODEL = "stand-in-model"
# In every refusal and error, so that a test can check that the server's words go no further.
OWN_WORDS = "the stand-in's own words"
LONGEST_WAIT_SECONDS = 120
OLLAMA_CONTEXT = 4096
GROQ_TOKENS_A_MINUTE = 8000


def tokens_in(text):
    """Apart from the product's own count: a token for each digit and each three bytes. Prose takes fewer."""
    return len(text.encode()) // 3 + sum(map(str.isdigit, text))


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict[str, str]
    body: dict

    @property
    def system(self):
        return self.body["system"] if "system" in self.body else self.body["messages"][0]["content"]

    @property
    def messages(self):
        return [(turn["role"], turn["content"]) for turn in self.body["messages"] if turn["role"] != "system"]

    @property
    def prompt(self):
        """Everything that the model was told."""
        return "\n".join([self.system, *(text for _, text in self.messages)])

    @property
    def schema(self):
        if "output_config" in self.body:
            return self.body["output_config"]["format"]["schema"]
        return self.body["response_format"]["json_schema"]["schema"]


def _refusal(request):
    """What OpenAI and Groq say to a request that they will not take, each known by its models' names."""
    model, body = request.body["model"], request.body
    if re.match(r"o\d|gpt-5", model) and "max_tokens" in body:
        return 400, {"type": "invalid_request_error", "param": "max_tokens", "code": "unsupported_parameter"}
    limit = body.get("max_completion_tokens") or body.get("max_tokens") or 0
    if model.startswith("openai/gpt-oss") and tokens_in(request.prompt) + limit > GROQ_TOKENS_A_MINUTE:
        return 413, {"type": "tokens", "code": "rate_limit_exceeded"}
    return None


def _as_ollama_reads(request):
    """Ollama, known by the tag in a model's name, silently keeps only the end of a long prompt."""
    if ":" not in request.body["model"]:
        return request
    room, kept = 3 * OLLAMA_CONTEXT, []
    for turn in reversed(request.body["messages"]):
        content = turn["content"].encode()
        kept.insert(0, turn | {"content": content[max(len(content) - room, 0) :].decode(errors="ignore")})
        room = max(room - len(content), 0)
    body = {name: value for name, value in request.body.items() if name != "max_completion_tokens"}
    return Request(request.path, request.headers, body | {"messages": kept})


def _anthropic_reply(text, stop):
    content = [{"type": "thinking", "thinking": "{}", "signature": "s"}, {"type": "text", "text": text}]
    usage = {"input_tokens": 1, "output_tokens": 1}
    return {"id": "1", "type": "message", "role": "assistant", "content": content, "stop_reason": stop, "usage": usage}


def _openai_reply(text, stop):
    message = {"role": "assistant", "content": text, "refusal": OWN_WORDS if stop == "refusal" else None}
    finish = {"end_turn": "stop", "refusal": "stop", "max_tokens": "length"}.get(stop, stop)
    return {"id": "1", "object": "chat.completion", "choices": [{"message": message, "finish_reason": finish}]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, released, pace = self.server, self.server.released, self.server.pace
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = _as_ollama_reads(Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        if refusal := _refusal(request):
            status, content = refusal[0], json.dumps({"error": {"message": OWN_WORDS, **refusal[1]}})
        else:
            status, content = server.answer(request) if self.path in PROVIDER_AT else (404, "{}")
        server.requests.append(request)
        if pace == "hang":
            released.wait(LONGEST_WAIT_SECONDS)
        try:
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            while pace == "drip" and not released.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(content.encode())
        except ConnectionError:
            server.hung_up.set()

    def log_message(self, *args):
        pass


class ChatStandIn(ThreadingHTTPServer):
    """Each instruction holds for every request until the next one. With none, it answers 500."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.released = threading.Event()
        self.reset()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *args):
        self.released.set()
        self.shutdown()
        super().__exit__(*args)

    def reset(self):
        self.released.set()
        self.released, self.hung_up, self.requests = threading.Event(), threading.Event(), []
        self.fail(500)

    def settings(self, provider):
        url = self.url if provider == "anthropic" else f"{self.url}/v1"
        return {"CHAT_PROVIDER": provider, "CHAT_MODEL": MODEL, "CHAT_API_KEY": KEY, "CHAT_URL": url}

    def environment(self, provider):
        """The same settings, for a server in a process of its own. It must not be offline."""
        return {f"ECOECHO_{name}": value for name, value in self.settings(provider).items()}

    def reply(self, value, stop="end_turn"):
        """Any JSON, or a function from the request to it. `stop` is Anthropic's word, translated for the other."""
        self._say(lambda request: json.dumps(value(request) if callable(value) else value), stop)

    def refuse(self):
        self._say(lambda request: OWN_WORDS, "refusal")

    def cut_off(self):
        self._say(lambda request: '{"placements": [{"pla', "max_tokens")

    def bad_json(self, text="Here is a layout: {tomato, basil}"):
        self._say(lambda request: text, "end_turn")

    def rate_limit(self):
        self.fail(429, type="rate_limit_error")

    def time_out(self):
        """Says nothing until `release`, and then gives the answer that was set before this."""
        self.pace = "hang"

    def drip(self):
        self.pace = "drip"

    def release(self):
        self.released.set()

    def fail(self, status, **error):
        self.send(status, json.dumps({"type": "error", "error": {"message": f"{OWN_WORDS}, {KEY}", **error}}))

    def send(self, status, body):
        self.pace, self.answer = None, lambda request: (status, body)

    def _say(self, text_for, stop):
        def answer(request):
            wrap = _anthropic_reply if PROVIDER_AT[request.path] == "anthropic" else _openai_reply
            return 200, json.dumps(wrap(text_for(request), stop))

        self.pace, self.answer = None, answer
