from celery import shared_task
from django.utils import timezone

from recommendations.models import VISITOR_SEARCHES_KEPT, Search


@shared_task
def forget_visitor_searches() -> None:
    Search.objects.filter(user=None, created_at__lt=timezone.now() - VISITOR_SEARCHES_KEPT).delete()
