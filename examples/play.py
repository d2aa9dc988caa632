"""Plays every game that a server offers against its bot, knowing the rules of none.

Usage: python3 play.py [http://127.0.0.1:8787]
"""

import json
import random
import sys
import time
import urllib.error
import urllib.request
import uuid

API = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8787") + "/v1"


def call(path, token=None, body=None):
    """Makes a request. Each repeat has the same key, so no move is played twice."""
    headers = {"Idempotency-Key": str(uuid.uuid4()), "User-Agent": "postcard-example"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    for attempt in range(6):
        try:
            with urllib.request.urlopen(urllib.request.Request(API + path, data, headers), timeout=90) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as refusal:
            if refusal.code not in (429, 503):
                sys.exit(json.load(refusal)["detail"])
            time.sleep(int(refusal.headers["Retry-After"]))
        except OSError:
            time.sleep(2**attempt / 4)
    sys.exit(f"{API} does not answer.")


def play(game, token):
    match = call("/matches", token, {"game": game["id"], "seats": game["minSeats"], "bots": ["standard"] * (game["minSeats"] - 1)})
    path = f"/matches/{match['id']}"
    while match["status"] == "active":
        if legal := match["you"]["legalMoves"]:
            body = {"moves": [random.choice(legal)["move"]], "expectedVersion": match["version"]}
            match = call(f"{path}/moves", token, body)["match"]
        else:
            match = call(f"{path}?wait=60", token)
    winners = [match["seats"][seat]["name"] for seat in match["result"]["winners"]]
    print(f"{game['name']}: {' and '.join(winners) or 'nobody'} won")


token = call("/players", body={"name": "Python"})["token"]
for game in call("/games")["items"]:
    play(game, token)
