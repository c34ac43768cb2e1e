from celery.signals import beat_init, worker_init
from django.apps import AppConfig
from django.conf import settings
from django.core.signals import request_started
from django.db.models.signals import pre_delete


class SiteConfig(AppConfig):
    name = "ecoecho_site"

    def ready(self) -> None:
        # Makes ours the app that every shared task is sent through.
        from ecoecho_site import celery  # noqa: F401
        from hosting.backups.locks import mark_in_use
        from hosting.own_data.deleting import remove_traces

        for signal in (request_started, worker_init, beat_init):
            signal.connect(mark_in_use)
        pre_delete.connect(remove_traces, sender=settings.AUTH_USER_MODEL)
