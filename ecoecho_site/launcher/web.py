"""Gunicorn's settings."""

import logging
from typing import Any

from ecoecho_site.config import load_config
from ecoecho_site.launcher.health import record_heartbeat

wsgi_app = "ecoecho_site.wsgi"
preload_app = True
workers = load_config().web_workers
# Each thread holds one connection to the database, however many gardeners there are.
threads = 4
graceful_timeout = 5
loglevel = "warning"
control_socket_disable = True
# Django decides which proxy to believe.
forwarded_allow_ips = ""


def without_addresses(record: logging.LogRecord) -> bool:
    """Gunicorn quotes the request that it failed on, and an address can hold coordinates or a secret link."""
    for opening in ("Error handling request", "Invalid request"):
        if str(record.msg).startswith(opening):
            record.msg, record.args = opening, ()
    return True


def reachable_address(host: str, port: int, *_: int) -> tuple[str, int]:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port


def post_worker_init(worker: Any) -> None:
    """So that no gardener waits for the encoder. The launcher reads this file too, and has no use for that import."""
    from language_models import encoder

    encoder.load_for_queries()


def when_ready(server: Any) -> None:
    logging.getLogger("gunicorn.error").addFilter(without_addresses)
    # Django leaves it to the server to drop the body of a reply to HEAD, and gunicorn warns each time that it does.
    logging.getLogger("gunicorn.http.wsgi").setLevel(logging.ERROR)
    host, port = reachable_address(*server.LISTENERS[0].getsockname())
    record_heartbeat("web", f"{host} {port}")
