"""Requests, repeated while they may yet succeed."""

import http.client
import json
import time
import urllib.error
import urllib.request
import uuid


class Refused(Exception):
    """A server said no. `code` is for programs, and the message for people."""

    def __init__(self, status, body):
        try:
            facts = json.loads(body)
        except ValueError:
            facts = {}
        super().__init__(facts.get("detail") or facts.get("error_description") or f"The answer was {status}.")
        self.status = status
        self.code = facts.get("code") or facts.get("error")


def fetch(url, data=None, token=None, kind="application/json"):
    """Gives the answer's bytes. Each repeat has the same key, so no move is played twice."""
    headers = {"User-Agent": "postcard-chat-bridge", "Content-Type": kind, "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    pause = 0.5
    while True:
        try:
            with urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=90) as answer:
                return answer.read()
        except urllib.error.HTTPError as error:
            asked = int(error.headers.get("Retry-After", 0))
            if error.code not in (429, 502, 503, 504) or asked > 60:
                raise Refused(error.code, error.read()) from None
            time.sleep(max(asked, pause))
        except (OSError, http.client.HTTPException):
            time.sleep(pause)
        pause = min(2 * pause, 30)


def call(url, body=None, token=None):
    return json.loads(fetch(url, None if body is None else json.dumps(body).encode(), token))
