from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from advisor import conversations
from gardens.models import Garden


@receiver(post_save, sender=Garden)
def follow_edited_garden(instance: Garden, created: bool, raw: bool, **kwargs: Any) -> None:
    if not (created or raw):
        for conversation in instance.conversations.all():
            conversations.follow_garden(conversation, instance)
