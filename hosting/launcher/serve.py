"""The `serve` command: sets up, then keeps a web server, a Celery worker and beat running until Ctrl-C."""

import argparse
import errno
import os
import socket
import time
from contextlib import ExitStack, suppress

from hosting.config import PROGRAM, load_config
from hosting.launcher import supervisor
from hosting.launcher.child import running
from hosting.launcher.health import ROLES
from hosting.launcher.services import embedded_services, open_data_dir
from hosting.launcher.terminal import LaunchError, say
from hosting.launcher.web import reachable_address

# The web server of a run that was just killed takes a moment to let go of its port.
PORT_WAIT_SECONDS = 5
WORKER = ["celery", "--quiet", "--app=ecoecho_site.celery", "worker", "--without-mingle", "--without-gossip"]
BEAT = ["celery", "--quiet", "--app=ecoecho_site.beat", "beat"]


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog=f"{PROGRAM} serve", description="Set everything up and serve it.")
    parser.add_argument("--port", type=_port, default=load_config().port, help="0 takes any free port")
    parser.add_argument("--only", action="append", choices=ROLES, help="run just this part; may be repeated")
    options = parser.parse_args(arguments)
    # Being asked to stop is no failure.
    with suppress(KeyboardInterrupt):
        serve([role for role in ROLES if role in (options.only or ROLES)], options.port)


def serve(roles: list[str], port: int) -> None:
    config = open_data_dir()
    with ExitStack() as stack:
        children = []
        news = f"EcoEcho's {_listed(roles)} {'is' if len(roles) == 1 else 'are'} running"
        if "web" in roles:
            # We keep it open, so that requests wait in its queue while the web server is started again.
            listener = stack.enter_context(listen(config.host, port))
            web = ["gunicorn", "--config=python:hosting.launcher.web", f"--bind=fd://{listener.fileno()}"]
            children.append(supervisor.Child("web", web, listener.fileno()))
            host, port = reachable_address(*listener.getsockname())
            news = f"EcoEcho is running at http://{f'[{host}]' if ':' in host else host}:{port}/"
        if "worker" in roles:
            # Two workers on one machine need different names.
            children.append(supervisor.Child("worker", [*WORKER, f"--hostname=worker-{os.getpid()}@%h"]))
        if "beat" in roles:
            children.append(supervisor.Child("beat", BEAT))
        # The worker writes it into the links of its e-mails.
        os.environ["ECOECHO_PORT"] = str(port)

        services = stack.enter_context(embedded_services(config))
        with running(["hosting.launcher.commands"]) as set_up:
            if set_up.wait():
                raise LaunchError("Set-up did not finish, so nothing was started.")
        say(f"Starting the {_listed(roles)}")
        supervisor.supervise(children, services, f"{news}  (Ctrl-C stops it)")


def listen(host: str, port: int) -> socket.socket:
    """Claim the port before anything slow starts, so that a clash is reported at once."""
    deadline = time.monotonic() + PORT_WAIT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise LaunchError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
            if time.monotonic() > deadline:
                raise LaunchError(f"Port {port} is in use. Choose another with: {PROGRAM} serve --port N") from None
            time.sleep(0.2)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def _listed(roles: list[str]) -> str:
    *others, last = (ROLES[role] for role in roles)
    return f"{', '.join(others)} and {last}" if others else last
