"""Runs a command while a stand-in for a Battlesnake server listens on loopback, at $URL.

It refuses a request that lacks one of Battlesnake's fields, and prints the path of each call.
"""
import http.server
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
        self.send_response_only(200 if fits(request, REQUEST) else 400)
        self.end_headers()
        self.wfile.write(b'{"move": "up", "shout": "hi"}' if self.path == "/move" else b"ok")


server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
address = {"URL": f"http://127.0.0.1:{server.server_port}", "no_proxy": "127.0.0.1"}
sys.exit(subprocess.call(sys.argv[1], shell=True, env={**os.environ, **address}))
