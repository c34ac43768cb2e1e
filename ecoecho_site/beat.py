"""The Celery app for beat. It only sends tasks by name, so it loads none of the apps, which would double its memory."""

from django.conf import settings

from ecoecho_site.celery import app

__all__ = ["app"]

settings.INSTALLED_APPS = []
