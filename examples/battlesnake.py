#!/usr/bin/env python3
"""Lets a running Battlesnake server play. See snake-bot(7).

    snake --bot 'python3 battlesnake.py http://localhost:8000'

As in Battlesnake's engine, a snake whose server gives no good move goes straight on.
"""
import http.client
import json
import sys
import urllib.error
import urllib.request
import uuid

if len(sys.argv) != 2:
    sys.exit("usage: battlesnake.py URL")

RUN = uuid.uuid4()  # a server outlives a run, and may keep notes on each game by its id


def post(path, request, timeout):
    """The body of the reply, or nothing after an error."""
    url = sys.argv[1].rstrip("/") + path
    call = urllib.request.Request(url, json.dumps(request).encode(),
                                  {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(call, timeout=timeout) as response:
            return response.read()
    except (OSError, http.client.HTTPException) as error:
        print(f"{url}: {error}", file=sys.stderr)
        # A plain URLError means that no server was reached, which is a fault.
        if path == "/move" and type(error) is urllib.error.URLError:
            sys.exit(1)
        return b""


def ask(request):
    body = post("/move", request, timeout=None)  # the game has its own limit
    try:
        move = json.loads(body)["move"].lower()
    except (ValueError, LookupError, TypeError, AttributeError):
        move = None
    if move in ("up", "down", "left", "right"):
        return move
    print(f"no move in {body[:80]}, so it goes straight on", file=sys.stderr)
    return request["you"]["heading"]


last = None
for line in sys.stdin:
    request = json.loads(line)
    request["game"]["id"] = str(uuid.uuid5(RUN, request["game"]["id"]))
    if not last or last["game"]["id"] != request["game"]["id"]:
        if last:
            post("/end", last, timeout=2)
        post("/start", request, timeout=2)
    print(ask(request), flush=True)
    last = request
if last:
    post("/end", last, timeout=2)
