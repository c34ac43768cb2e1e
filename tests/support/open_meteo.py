"""Replies in Open-Meteo's shape, and a loopback server that gives them."""

import datetime
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

UNITS = {"time": "iso8601", "precipitation_sum": "mm", "temperature_2m_min": "°C", "temperature_2m_max": "°C"}
LAPSE_C_PER_M = 0.0065
# The reasons that Open-Meteo's source gives.
TOO_MANY = {
    "moment": "Too many concurrent requests",
    "minute": "Minutely API request limit exceeded. Please try again in one minute.",
    "hour": "Hourly API request limit exceeded. Please try again in the next hour.",
    "day": "Daily API request limit exceeded. Please try again tomorrow.",
}
STANDARD_KEY = "a-standard-key"
NEEDS_PROFESSIONAL = "This API endpoint requires the API Professional or Enterprise plan"


def _daily(start, end, rain, low, high):
    dates = [start + datetime.timedelta(n) for n in range((end - start).days + 1)]
    return {
        "time": [date.isoformat() for date in dates],
        "precipitation_sum": [rain(date) for date in dates],
        "temperature_2m_min": [low] * len(dates),
        "temperature_2m_max": [high] * len(dates),
    }


def forecast_reply(today, now=31.5, past_rain=0.5, future_rain=9.0, low=21.0, high=33.0):
    start, end = today - datetime.timedelta(30), today + datetime.timedelta(15)
    return {
        "current_units": {"time": "iso8601", "interval": "seconds", "temperature_2m": "°C"},
        "current": {"time": f"{today}T09:15", "interval": 900, "temperature_2m": now},
        "daily_units": dict(UNITS),
        "daily": _daily(start, end, lambda date: past_rain if date < today else future_rain, low, high),
    }


def archive_reply(start, end, rain=2.0, low=15.0, high=35.0, null_tail=0):
    known_until = end - datetime.timedelta(null_tail)
    daily = _daily(start, end, lambda date: rain if date <= known_until else None, low, high)
    return {"daily_units": dict(UNITS), "daily": daily}


def _shifted(reply, by_c):
    for name in ("temperature_2m_min", "temperature_2m_max"):
        reply["daily"][name] = [round(value + by_c, 1) for value in reply["daily"][name]]
    if "current" in reply:
        reply["current"]["temperature_2m"] = round(reply["current"]["temperature_2m"] + by_c, 1)
    return reply


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        server.requests.append((address.path, query))
        released, drips = server.released, server.drips
        status, body = self._answer(address.path, query)
        released.wait(server.archive_delay if address.path == "/v1/archive" and server.archive_delay else server.delay)
        with suppress(ConnectionError):
            self.send_response(status)
            self.end_headers()
            while drips and not released.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(body.encode())

    def _answer(self, path, query):
        server = self.server
        if server.status != 200:
            return server.status, json.dumps({"error": True, "reason": server.reason})
        if path == "/v1/archive" and query.get("apikey") == STANDARD_KEY:
            return 403, json.dumps({"error": True, "reason": NEEDS_PROFESSIONAL})
        if server.body is not None:
            return 200, server.body
        if path == "/v1/forecast":
            reply = forecast_reply(datetime.datetime.now(ZoneInfo("Asia/Kolkata")).date(), **server.weather)
        else:
            start, end = (datetime.date.fromisoformat(query[key]) for key in ("start_date", "end_date"))
            is_last_year = query["daily"] == "precipitation_sum"
            reply = archive_reply(start, end, **({"rain": 1.0, "null_tail": 5} if is_last_year else {}))
        if server.ground_m is not None:
            rise_m = float(query.get("elevation", server.ground_m)) - server.ground_m
            reply = _shifted(reply, -LAPSE_C_PER_M * rise_m)
        return 200, json.dumps(reply)

    def log_message(self, *args):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.released = threading.Event()
        self.reset()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *args):
        self.shutdown()
        super().__exit__(*args)

    def reset(self):
        self.released.set()
        self.released = threading.Event()
        self.requests, self.status, self.body, self.delay, self.weather = [], 200, None, 0, {}
        self.reason, self.archive_delay, self.drips = "The stand-in was told to fail.", 0, False
        # The true height, at which `weather` holds. A request for another height is shifted to it.
        self.ground_m = None

    def refuse_for_the(self, span):
        self.status, self.reason = 429, TOO_MANY[span]

    def asked(self, path):
        return [query for asked_path, query in self.requests if asked_path == path]
