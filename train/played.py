"""Pictures to measure on: half-played games with pencil marks, drawn by two real apps.

Usage: played.py FOLDER COUNT [FIRST], under xvfb-run. Writes FOLDER/solo and FOLDER/gnome.
Needs Debian's sgt-puzzles, gnome-sudoku, dbus-x11, xdotool and imagemagick.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from boards import Game, game
from solo import SOLO


def solo(played: Game, home: Path) -> list[str]:
    """Saves the game, and gives the command that opens it."""
    size, box = played.size, f"{played.size**0.5:.0f}"
    description = "".join(f"{given}_" if given else "a" for given in played.givens)
    entries = [("R", at, v) for at, v in enumerate(played.values) if v and not played.givens[at]]
    marks = [("P", at, value) for at, values in played.marks.items() for value in values]
    moves = [("MOVE", f"{kind}{at % size},{at // size},{v}") for kind, at, v in entries + marks]
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Solo"),
        *((name, f"{box}x{box}") for name in ("PARAMS", "CPARAMS")),
        ("DESC", description.rstrip("_")),
        *((name, str(len(moves) + 1)) for name in ("NSTATES", "STATEPOS")),
    ]
    text = "".join(f"{name:8}:{len(value)}:{value}\n" for name, value in fields + moves)
    (home / "game").write_text(text)
    return [SOLO, str(home / "game")]


def gnome(played: Game, home: Path) -> list[str]:
    cells = [
        {
            "position": divmod(at, 9),
            "value": value,
            "fixed": played.givens[at] > 0,
            "earmarks": played.marks.get(at, []),
        }
        for at, value in enumerate(played.values)
    ]
    (home / "gnome-sudoku").mkdir()
    saved = {"difficulty_category": "Easy Difficulty", "time_elapsed": 300.0, "cells": cells}
    (home / "gnome-sudoku/savefile").write_text(json.dumps(saved))
    return ["dbus-run-session", "/usr/games/gnome-sudoku"]


def shoot(command: list[str], home: str, theme: str, side: str, picture: Path) -> None:
    settings = {"XDG_DATA_HOME": home, "GSETTINGS_BACKEND": "memory", "GTK_THEME": theme}
    window = subprocess.Popen(command, env=os.environ | settings, start_new_session=True)
    try:
        time.sleep(3)
        find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Solo|Sudoku"]
        subprocess.run([*find, "windowsize", side, side], check=True, timeout=60)
        time.sleep(2)
        subprocess.run(["import", "-window", "root", "-trim", picture], check=True)
    finally:
        os.killpg(window.pid, signal.SIGTERM)
        window.wait()


def main() -> None:
    first = int(sys.argv[3]) if len(sys.argv) > 3 else 0
    for app in (solo, gnome):
        folder = Path(sys.argv[1], app.__name__)
        folder.mkdir(parents=True, exist_ok=True)
        for number in range(first, first + int(sys.argv[2])):
            rng = Random(f"{app.__name__} {number}")
            played = game(rng, 16 if app is solo and number % 2 else 9, rng.choice([0, 0.1, 0.3]))
            played.pencil(rng, rng.choice([0.5, 1]), played.size)
            played.write_labels(folder / str(number))
            side = str(rng.randint(1100, 1500) if played.size == 16 else rng.randint(520, 1100))
            theme = rng.choice(["Adwaita", "Adwaita:dark"])
            with tempfile.TemporaryDirectory() as home:
                shoot(app(played, Path(home)), home, theme, side, folder / f"{number}.png")


if __name__ == "__main__":
    main()
