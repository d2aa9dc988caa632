"""The chat service, which here is a made-up one of two routes. Rewrite this class for yours."""

import base64

from web import call


class Room:
    def __init__(self, url):
        self.url = url

    def heard(self):
        """Gives (user, text) for each thing said to the bridge. A pressed button says its value."""
        while True:
            for message in call(f"{self.url}/inbox"):
                yield message["user"], message["text"]

    def post(self, text, picture=None, buttons=()):
        """For everyone in the room."""
        self._send(None, text, picture, buttons)

    def whisper(self, user, text, picture=None, buttons=()):
        """For one person alone."""
        self._send(user, text, picture, buttons)

    def _send(self, to, text, picture, buttons):
        # The text holds players' names, so send it with your service's markup and mentions turned off.
        message = {
            "to": to,
            "text": text,
            "png": picture and base64.b64encode(picture).decode(),
            "buttons": [{"label": label, "value": value} for label, value in buttons],
        }
        call(f"{self.url}/messages", message)
