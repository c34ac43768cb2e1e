"""Sends a task to the broker without letting a dead broker hold up, or break, a page."""

import logging

from celery import Task, current_app
from celery.canvas import Signature
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

_IMPATIENT = {"max_retries": 0, "socket_connect_timeout": 0.3, "socket_timeout": 0.3}


def send(task: Task | Signature, *arguments: object) -> bool:
    """False when the broker did not take it. A periodic sweep, or the caller, makes up for a lost task."""
    try:
        with current_app.connection_for_write(transport_options=_IMPATIENT) as connection:
            task.apply_async(arguments, producer=current_app.amqp.Producer(connection), retry=False)
    except (OperationalError, RedisError, OSError):
        logger.warning("The broker did not take %s", task.name)
        return False
    return True
