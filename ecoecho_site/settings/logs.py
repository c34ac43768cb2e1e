"""What is logged, and where."""

import logging


def _without_traceback(record: logging.LogRecord) -> bool:
    record.exc_info = None
    return True


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "hosting.redaction.RedactingFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "datefmt": "%Y-%m-%d %H:%M:%S",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Any scanner can cause this. Its one line still tells a host which name to allow.
        "django.security.DisallowedHost": {"filters": [_without_traceback]},
        # It would otherwise write through a handler of its own, which hides nothing.
        "gunicorn.error": {"handlers": ["console"], "propagate": False},
        # Its warnings quote the address that was asked for, which holds coordinates and the API key.
        "urllib3": {"level": "ERROR"},
    },
}

# Mail on the console is for reading, so it must not pass through the log.
CELERY_WORKER_REDIRECT_STDOUTS = False
