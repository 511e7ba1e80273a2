#!/usr/bin/env python3
"""Lets a running Battlesnake server play. See snake-bot(7).

    snake --bot 'python3 battlesnake.py http://localhost:8000'
"""
import json
import sys
import urllib.request

if len(sys.argv) != 2:
    sys.exit("usage: battlesnake.py URL")


def post(path, line):
    request = urllib.request.Request(sys.argv[1].rstrip("/") + path, line.encode(),
                                     {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(request, timeout=4) as response:
            return response.read()
    except OSError as error:
        sys.exit(f"{request.full_url}: {error}")


game = last = None
for line in sys.stdin:
    before, game = game, json.loads(line)["game"]["id"]
    if game != before:
        if last:
            post("/end", last)
        post("/start", line)
    print(json.loads(post("/move", line))["move"], flush=True)
    last = line
if last:
    post("/end", last)
