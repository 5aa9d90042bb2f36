#!/usr/bin/env python3
"""A bot that plays over the pipe. It fights by its own rule, and leaves the rest to `auto`.

    python3 examples/bot.py [flags of `colosseum script`]
"""
import json
import shutil
import subprocess
import sys
from pathlib import Path

# The game beside this file, or else the one that is installed.
BESIDE = Path(__file__).resolve().parent.parent / "bin" / "colosseum.js"
GAME = ["node", str(BESIDE)] if BESIDE.exists() else [shutil.which("colosseum") or "colosseum"]


def decide(view):
    """In battle, the blow with the most damage to expect."""
    if view["mode"] != "battle" or not view["battle"]["options"]:
        return "auto"
    best = max(view["battle"]["options"], key=lambda option: option["chance"] * (option["min"] + option["max"]))
    return best["command"]


def play(flags):
    command = [*GAME, "script", "--json", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        # One line comes at the start, and one in reply to each command.
        for line in game.stdout:
            reply = json.loads(line)
            if not reply["ok"]:
                sys.exit(f"refused: {reply['error']['message']}")
            if reply["view"]["mode"] == "over":
                return reply["view"]
            print(decide(reply["view"]), file=game.stdin, flush=True)
    sys.exit("the game stopped before the run was over")


if __name__ == "__main__":
    end = play(sys.argv[1:])
    print(f"seed {end['seed']}: {end['outcome']} at stage {end['stage']}")
