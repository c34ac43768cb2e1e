"""Following the links in mail, and a mail server that hangs up."""

import re
import socketserver
import threading
from contextlib import contextmanager

from django.test import Client
from django.urls import reverse

PASSWORD, NEW_PASSWORD = "monsoon-mango-7", "winter-walnut-9"


def link_in(message):
    return re.search(r"http://\S+", message.body)[0]


def signs_in(email, password=PASSWORD):
    client = Client()
    client.post(reverse("account_login"), {"login": email, "password": password})
    return is_signed_in(client)


def is_signed_in(client):
    return client.get(reverse("preferences")).status_code == 200


def choose_password(link, **fields):
    client = Client()
    form = client.get(link, follow=True).request["PATH_INFO"]
    return client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD, **fields})


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 Ready\r\n")
        for line in self.rfile:
            verb = line[:4].upper().decode()
            if verb == self.server.hangs_up_at:
                return
            if verb == "DATA":
                self.wfile.write(b"354 Go on\r\n")
                self.server.messages.append(b"".join(iter(self.rfile.readline, b".\r\n")))
                if self.server.hangs_up_at == "the end of the message":
                    return
            self.wfile.write(b"221 Bye\r\n" if verb == "QUIT" else b"250 OK\r\n")


@contextmanager
def mail_server(settings, hangs_up_at=None):
    with socketserver.TCPServer(("127.0.0.1", 0), _Conversation) as server:
        server.hangs_up_at, server.messages = hangs_up_at, []
        settings.EMAIL_BACKEND, settings.EMAIL_USE_TLS = "hosting.mail.MailServer", False
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
