#!/usr/bin/env python3
"""A bot that goes for the nearest food by way of cells that leave it space. See snake-bot(7)."""
import json
import sys

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

for line in sys.stdin:
    request = json.loads(line)
    board, you = request["board"], request["you"]
    width, height = board["width"], board["height"]
    wraps = request["game"]["ruleset"]["name"] == "wrapped"
    bodies = [part for snake in board["snakes"] for part in snake["body"][:-1]]  # tails move on
    taken = {(c["x"], c["y"]) for c in bodies + board["hazards"] + board["portals"]}
    heads = [(s["head"]["x"], s["head"]["y"]) for s in board["snakes"] if s["id"] != you["id"]]
    food = {(c["x"], c["y"]) for c in board["food"]}

    def exits(x, y):
        for move, (dx, dy) in STEPS.items():
            to = ((x + dx) % width, (y + dy) % height) if wraps else (x + dx, y + dy)
            if to not in taken and 0 <= to[0] < width and 0 <= to[1] < height:
                yield move, to

    def worth(start):
        """Spreads out from a cell: most of all it should have space, then no rival, then food."""
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for _, to in exits(*cell):
                if to not in steps:
                    steps[to] = steps[cell] + 1
                    queue.append(to)
        nearest = min((steps[cell] for cell in food if cell in steps), default=width * height)
        safe = all(abs(x - start[0]) + abs(y - start[1]) > 1 for x, y in heads)
        return min(len(steps), 2 * you["length"]), safe, -nearest

    choices = dict(exits(you["head"]["x"], you["head"]["y"]))
    print(max(choices, key=lambda move: worth(choices[move]), default="up"), flush=True)
