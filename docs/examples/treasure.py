"""Slide a card about to find the buried treasure, and give the card a quarter turn to dig."""

import json
import math
import random
import sys

HINTS = ["Burning!", "Warm", "Cool", "Freezing"]
random.seed(sys.argv[1] if len(sys.argv) > 1 else None)
treasure = (random.uniform(0.25, 0.75), random.uniform(0.3, 0.7))
turns: dict[int, int] = {}  # How each card lay when it arrived or last dug.
digs, last_hint = 3, ""

for line in sys.stdin:
    card = json.loads(line)
    if card["event"] == "left":
        continue
    steps = int(math.dist(treasure, (card["x"], card["y"])) / 0.1)
    hint = HINTS[min(steps, 3)]
    if hint != last_hint:
        print(last_hint := hint)
    turned = (card["turn"] - turns.setdefault(card["id"], card["turn"])) % 360
    if 75 < turned < 285:
        turns[card["id"]] = card["turn"]
        if steps == 0:
            print("You have found the treasure!")
            break
        digs -= 1
        print(f"Only sand. Digs left: {digs}" if digs else "Your spade breaks. The treasure is lost.")
        if digs == 0:
            break
