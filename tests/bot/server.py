"""Runs a command while a stand-in for a Battlesnake server listens on loopback, at $URL.

It refuses a request that lacks one of Battlesnake's fields, and prints the path of each call. It adds
each game's id to the file "ids". With a second argument, only every seventh move is a good one.
"""
import http.server
import itertools
import json
import os
import subprocess
import sys
import threading

CELL = {"x": int, "y": int}
SNAKE = {"id": str, "name": str, "health": int, "length": int, "head": CELL, "body": [CELL],
         "latency": str, "shout": str, "squad": str,
         "customizations": {"color": str, "head": str, "tail": str}}
SETTINGS = {"foodSpawnChance": int, "minimumFood": int, "hazardDamagePerTurn": int,
            "royale": {"shrinkEveryNTurns": int}}
REQUEST = {
    "game": {"id": str, "map": str, "source": str, "timeout": int,
             "ruleset": {"name": str, "version": str, "settings": SETTINGS}},
    "turn": int,
    "board": {"width": int, "height": int, "food": [CELL], "hazards": [CELL], "snakes": [SNAKE]},
    "you": SNAKE,
}
GOOD = (200, b'{"move": "up", "shout": "hi"}')
BAD = [(500, b"oops"), (200, b"null"), (200, b"<html>\xff"), (200, b'{"move": null}'),
       (200, b'{"move": "north"}'), None]  # which closes the connection
BREAKS = len(sys.argv) > 2
MOVES = itertools.cycle(BAD + [GOOD] if BREAKS else [GOOD])


def fits(value, shape):
    if isinstance(shape, dict):
        return all(key in value and fits(value[key], shape[key]) for key in shape)
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    return isinstance(value, shape)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        print(self.path, end=" ", file=sys.stderr, flush=True)
        if self.path == "/start":
            with open("ids", "a") as ids:
                print(request["game"]["id"], file=ids)
        reply = next(MOVES) if self.path == "/move" else (404 if BREAKS else 200, b"ok")
        if reply:
            self.send_response_only(reply[0] if fits(request, REQUEST) else 400)
            self.end_headers()
            self.wfile.write(reply[1])


server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
address = {"URL": f"http://127.0.0.1:{server.server_port}", "no_proxy": "127.0.0.1"}
sys.exit(subprocess.call(sys.argv[1], shell=True, env={**os.environ, **address}))
