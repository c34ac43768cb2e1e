"""The two ways of sending mail: through a server, and on a public site that has none."""

import logging
import smtplib
from collections.abc import Sequence
from typing import Any

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)

START_MAIL_INPUT = 354


class _Session(smtplib.SMTP):
    """smtplib raises the same error wherever the line drops, and only one of those places leaves any doubt."""

    is_in_message = False

    def getreply(self) -> tuple[int, bytes]:
        code, text = super().getreply()
        self.is_in_message = code == START_MAIL_INPUT
        return code, text

    def sendmail(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().sendmail(*args, **kwargs)
        except smtplib.SMTPServerDisconnected as error:
            if self.is_in_message:
                raise
            raise ConnectionError("The mail server went away before it was given the message.") from error


class _SslSession(_Session, smtplib.SMTP_SSL):
    pass


class MailServer(smtp.EmailBackend):
    """Sending raises `SMTPServerDisconnected` only for a message that may have arrived."""

    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _SslSession if self.use_ssl else _Session


class NoMailServer(BaseEmailBackend):
    """Printing the mail would put links that reset passwords in the log. So it fails, as a dead server does."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        logger.error("Mail was not sent, because ECOECHO_SMTP_HOST is not set.")
        if not self.fail_silently:
            raise ConnectionError("ECOECHO_SMTP_HOST is not set.")
        return 0
