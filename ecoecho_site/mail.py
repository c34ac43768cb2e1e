"""Mail on a public site that has no mail server."""

import logging
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)


class NoMailServer(BaseEmailBackend):
    """Printing the mail would put links that reset passwords in the log. So it fails, as a dead server does."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        logger.error("Mail was not sent, because ECOECHO_SMTP_HOST is not set.")
        if not self.fail_silently:
            raise ConnectionError("ECOECHO_SMTP_HOST is not set.")
        return 0
