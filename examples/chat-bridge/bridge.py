"""Lets a chat room play any of a server's games, knowing the rules of none.

Usage: python3 bridge.py SERVER_URL ROOM_URL [STATE_FILE]

The room sees only what is fetched with as=spectator. Hands, moves to choose from, codes and refusals are whispered.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path
from urllib.parse import urlencode

from room import Room
from web import Refused, call, fetch

APP = "Chat bridge"
HELP = "Say “link” to link your account, “new” to start a match, or “turns” to see your waiting turns again."

server, room = sys.argv[1].rstrip("/"), Room(sys.argv[2].rstrip("/"))
state_file = Path(sys.argv[3] if len(sys.argv) > 3 else "bridge.json")
# People by their name in the room: {token, player}. Matches by id: {host, invite, after}.
state = json.loads(state_file.read_text()) if state_file.exists() else {"people": {}, "matches": {}}
saving = threading.Lock()
linking = {}


def save(kind, key, value):
    with saving:
        state[kind] = {name: item for name, item in {**state[kind], key: value}.items() if item is not None}
        draft = state_file.with_suffix(".new")
        draft.write_text(json.dumps(state))
        draft.replace(state_file)


def api(user, path, body=None):
    return call(f"{server}/v1{path}", body, state["people"][user]["token"])


def picture(user, match_id, query):
    """None past the day's share of work, when the buttons must still come."""
    try:
        return fetch(f"{server}/v1/matches/{match_id}/picture.png?{query}", token=state["people"][user]["token"])
    except Refused as refusal:
        if refusal.code != "rate-limited":
            raise


def oauth(path, **form):
    data = urlencode({"client_id": APP, **form}).encode()
    return json.loads(fetch(f"{server}/oauth/{path}", data, kind="application/x-www-form-urlencoded"))


def start(user, work, *arguments):
    """Runs work beside everything else, and tells this person of a refusal."""

    def run():
        try:
            work(user, *arguments)
        except Refused as refusal:
            room.whisper(user, "Say “link” to link your account again." if refusal.status == 401 else str(refusal))

    threading.Thread(target=run, daemon=True).start()


def link(user):
    is_new = user not in linking
    if is_new:
        linking[user] = oauth("device", scope="play")
    device = linking[user]
    room.whisper(user, f"Open {device['verification_uri']} and enter {device['user_code']}")
    if is_new:
        try:
            granted = wait_for_token(device)
        finally:
            linking.pop(user, None)
        save("people", user, {"token": granted["access_token"], "player": granted["player"]})
        room.whisper(user, "Your account is linked.")


def wait_for_token(device):
    interval = device["interval"]
    while True:
        time.sleep(interval)
        try:
            return oauth("token", grant_type="urn:ietf:params:oauth:grant-type:device_code", device_code=device["device_code"])
        except Refused as refusal:
            if refusal.code == "slow_down":
                interval += 5
            elif refusal.code != "authorization_pending":
                raise


def new(user, game=None):
    if game is None:
        games = api(user, "/games")["items"]
        return room.whisper(user, "Which game?", buttons=[(item["name"], f"new {item['id']}") for item in games])
    match = api(user, "/matches", {"game": game})
    save("matches", match["id"], {"host": user, "invite": match["invite"]["code"], "after": match["lastEvent"]})
    room.post(f"{match['seats'][0]['name']} wants a match.", buttons=[("Join", f"join {match['id']}")])
    follow(user, match["id"])


def join(user, match_id):
    api(user, f"/matches/{match_id}/join", {"invite": state["matches"][match_id]["invite"]})


def move(user, match_id, version, choice):
    """A button names its move by number, so that a service which echoes a press gives no card away."""
    match = api(user, f"/matches/{match_id}")
    moves = {str(number): legal["move"] for number, legal in enumerate(legal_moves(match))}
    if str(match["version"]) != version or choice not in moves:
        return room.whisper(user, "That button is out of date. Say “turns” for new ones.")
    api(user, f"/matches/{match_id}/moves", {"moves": [moves[choice]], "expectedVersion": match["version"]})


def legal_moves(match):
    return match["you"]["legalMoves"] if match["you"] else []


def offer_moves(user, match_id):
    match = api(user, f"/matches/{match_id}")
    press = f"move {match_id} {match['version']}"
    if buttons := [(legal["label"], f"{press} {number}") for number, legal in enumerate(legal_moves(match))]:
        room.whisper(user, "Your move.", picture(user, match_id, "hand=true"), buttons)


def turns(user):
    waiting = [item["id"] for item in api(user, "/me/matches")["items"] if item["yourTurn"] and item["id"] in state["matches"]]
    for match_id in waiting:
        offer_moves(user, match_id)
    if not waiting:
        room.whisper(user, "No match in this room is waiting for you.")


def follow(host, match_id):
    """Tells the room what happens, and the player to move what they can do, until the match is over."""
    path = f"/matches/{match_id}"
    while kept := state["matches"].get(match_id):
        try:
            events = api(host, f"{path}/events?as=spectator&after={kept['after']}&wait=60")["items"]
            match = api(host, f"{path}?as=spectator")
        except Refused as refusal:
            if refusal.status == 404:
                return save("matches", match_id, None)
            # The host may link again, or a limit may pass.
            time.sleep(60)
            continue
        after = events[-1]["seq"] if events else kept["after"]
        if events:
            news = "\n".join(event["text"] for event in events)
            room.post(news, picture(host, match_id, f"as=spectator&at={after}"))
        is_up_to_date = after == match["lastEvent"]
        if events and is_up_to_date and match["turn"]:
            for user, person in state["people"].items():
                if person["player"] == match["seats"][match["turn"]["seat"]]["player"]:
                    start(user, offer_moves, match_id)
        is_over = is_up_to_date and match["status"] in ("finished", "cancelled")
        save("matches", match_id, None if is_over else {**kept, "after": after})


def obey(user, text):
    word, *rest = text.split() or [""]
    command = (word.lower(), len(rest))
    in_general = {("new", 0): new, ("new", 1): new, ("turns", 0): turns}
    in_a_match = {("join", 1): join, ("move", 3): move}
    if command == ("link", 0):
        link(user)
    elif user not in state["people"]:
        room.whisper(user, "Say “link” to link your account first.")
    elif command in in_general:
        in_general[command](user, *rest)
    elif command not in in_a_match:
        room.whisper(user, HELP)
    elif rest[0] in state["matches"]:
        in_a_match[command](user, *rest)
    else:
        room.whisper(user, "That match is over.")


# The state holds tokens, so only its owner may read it.
os.umask(0o077)
for kept_id, kept_match in state["matches"].items():
    start(kept_match["host"], follow, kept_id)
for speaker, words in room.heard():
    start(speaker, obey, words)
