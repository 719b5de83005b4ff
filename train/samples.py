"""Pictures to measure on, drawn by Chromium and so by other code than the training sheets.

Usage: samples.py FOLDER tuning|held-out COUNT [FIRST]. Writes FOLDER/apps (screenshots),
FOLDER/printed (16x16s, half as scans and half as simulated photos) and FOLDER/others (grids that
are no sudoku), numbered and seeded from FIRST.
Each part has seeds and fonts of its own, never trained on; held-out has three more styles.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from string import ascii_uppercase

import cv2
import numpy as np
from PIL import Image

import camera
import fonts
from boards import STYLES, Game, Skin, game
from glyphs import Plane

WORDS = (
    "Easy Hard Score 1280 Mistakes 1/3 Undo Erase Notes Hint 04:27 puzzle every row and column "
    "must hold each symbol once send your answer before 31 March to win"
)
PAGES_AT_ONCE = 8
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars --allow-file-access-from-files"
)


@dataclass
class Page:
    width: int
    height: int
    html: str
    game: Game | None
    printed: bool = False


def words(rng: Random, count: int, size: float) -> str:
    text = " ".join(rng.choices(WORDS.split(), k=count))
    return f"<div style='font-size:{size:.0f}px;margin:{rng.uniform(0.1, 1):.1f}em'>{text}</div>"


def framed(rng: Random, name: str, skin: Skin, parts: list[str], flow: str = "column") -> str:
    faces = f"@font-face{{font-family:{name};src:url('{skin.font.as_uri()}')}}"
    css = (
        f"height:100%;display:flex;flex-direction:{flow};align-items:center;justify-content:center;"
        f"background:{skin.paper};color:{skin.ink};font-family:{name}"
    )
    return f"<style>{faces}</style><div style='{css}'>{''.join(parts)}</div>"


def app(rng: Random, name: str, part: str) -> Page:
    size = rng.choice([9] * 14 + [16] * 4 + [4, 6, 8, 10, 12, 25])
    played = game(rng, size, rng.choice([0, 0.3, 0.7]))
    skin = Skin(rng, rng.choice(STYLES[part]), False, fonts.pick(rng, part).path)
    shapes = [(720, 1500), (1080, 1900), (1600, 1000), (900, 900)] + [(420, 860)] * (size <= 9)
    width, height = rng.choice(shapes)
    wide = width > height
    room = min(width, height) * rng.uniform(0.45 if wide and size <= 9 else 0.85, 0.99)
    key = room / max(size, 9) * rng.uniform(0.75, 0.95)
    css = f"width:{key:.0f}px;line-height:{key:.0f}px;text-align:center;font-size:{key * 0.6:.0f}px"
    css += rng.choice(["", f";border:1px solid {skin.thin}", f";background:{skin.tone(0.12)}"])
    keys = "".join(f"<span style='{css}'>{symbol}</span>" for symbol in played.symbols)
    layout = (
        f"grid-template-columns:repeat({3 if wide else size},auto);margin:{rng.randint(6, 60)}px"
    )
    parts = [skin.board(name, played, room)]
    if width != height:
        keypad = f"<div style='display:grid;gap:3px;{layout}'>{keys}</div>"
        parts = [words(rng, 5, room / 25), *parts, keypad, words(rng, 4, room / 22)]
    html = framed(rng, name, skin, parts, "row" if wide else "column")
    return Page(width, height, html, played)


def printed(rng: Random, name: str, part: str) -> Page:
    played = game(rng, 16, 0)
    style = rng.choice([style for style in STYLES[part] if style in ("ruled", "shaded", "dotted")])
    skin = Skin(rng, style, True, fonts.pick(rng, part).path)
    board = skin.board(name, played, rng.uniform(620, 1050))
    parts = [words(rng, 2, 50), words(rng, rng.randint(5, 60), 18), board, words(rng, 50, 16)]
    return Page(1100, 1500, framed(rng, name, skin, parts), played, printed=True)


def other(rng: Random, name: str, part: str) -> Page:
    """A crossword, chessboard, calendar, spreadsheet, word game or other grid."""
    skin = Skin(rng, "ruled", False, fonts.pick(rng, part).path)
    side = rng.choice([8, 9, 9, 10, 12, 13, 15, 16])

    def crossword(at: int, letter: str) -> tuple[str, str]:
        number = f"<sup style='position:absolute;top:0;left:2px;font-size:40%'>{at // 3}</sup>"
        return ("", skin.ink) if rng.random() < 0.2 else (number * (at % 3 == 0) + letter, "")

    def chess(at: int) -> tuple[str, str]:
        return rng.choice("♔♕♖♗♘♙♙♚♛♜♝♞♟♟" + " " * 18), ["#f0d9b5", "#b58863"][(at + at // 8) % 2]

    def some(choices: str) -> Callable[[int], tuple[str, str]]:
        return lambda _: (rng.choice(choices), "")

    kinds: list[tuple[int, int, Callable[[int], tuple[str, str]]]] = [
        (side, side, lambda at: crossword(at, "")),
        (side, side, lambda at: crossword(at, rng.choice(ascii_uppercase + "EEAAIOT"))),
        (8, 8, chess),
        (7, 6, lambda at: (str(at - 2) * (2 < at < 34), "")),
        (side, side + rng.choice([0, 6]), lambda _: (str(rng.randint(0, 120)), "")),
        (side, side, some("123456789" + " " * 9)),
        (5, 6, lambda at: (rng.choice("ABCDEILNORST") * (at < 20), rng.choice(["#6a6", "#cb5"]))),
        (9, 9, some("1111222334     ")),
        (10, 10, lambda at: (str((at // 10 + 1) * (at % 10 + 1)), "")),
        (4, 4, lambda _: (rng.choice(["", "", "2", "2", "4", "8", "16", "64"]), skin.tone(0.15))),
        (side, side, some(ascii_uppercase)),
    ]
    columns, rows, content = rng.choice(kinds)
    cell = 800 // max(columns, rows)
    css = f"height:{cell}px;display:grid;place-items:center;position:relative"
    cells = "".join(
        f"<div style='{css};outline:1px solid {skin.thick};background:{fill}'>{text}</div>"
        for text, fill in map(content, range(columns * rows))
    )
    css = f"display:grid;gap:1px;grid:auto/repeat({columns},{cell}px);font-size:{cell * 0.55:.0f}px"
    parts = [words(rng, 6, 28), f"<div style='{css}'>{cells}</div>"]
    return Page(900, 1000, framed(rng, name, skin, parts), None)


def screenshots(pages: list[Page]) -> list[Plane]:
    html = "<!doctype html><meta charset=utf-8><body style='margin:0'>" + "".join(
        f"<div style='width:{page.width}px;height:{page.height}px;overflow:hidden'>"
        f"{page.html}</div>"
        for page in pages
    )
    tops = np.cumsum([0, *(page.height for page in pages)])
    with tempfile.TemporaryDirectory() as folder:
        source, shot = Path(folder, "page.html"), Path(folder, "shot.png")
        source.write_text(html)
        command = ["chromium", *FLAGS.split(), *["--no-sandbox"] * (os.geteuid() == 0)]
        command += [f"--window-size={max(page.width for page in pages)},{tops[-1] + 200}"]
        command += [f"--user-data-dir={folder}/profile", f"--screenshot={shot}", source.as_uri()]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        image = np.asarray(Image.open(shot).convert("RGB"))
    parts = zip(pages, tops, strict=False)
    return [image[top : top + page.height, : page.width].astype(np.float32) for page, top in parts]


def deliver(rng: Random, page: Page, image: Plane, path: Path) -> None:
    """Saves a page as it might reach a chat."""
    quality = None
    if page.printed and rng.random() < 0.5:
        image = camera.exposed(rng, camera.slanted(rng, image), rng.uniform(0.5, 1.7))
        quality = rng.randint(60, 90)
    elif rng.random() < 0.5:
        image, quality = camera.resized(image, rng.uniform(0.55, 1)), rng.randint(50, 90)
    camera.save(image, path, quality)
    if page.game:
        page.game.write_labels(path)


def main() -> None:
    root, part, count = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    start = int(sys.argv[4]) if len(sys.argv) > 4 else 0
    cv2.setNumThreads(1)
    kinds = [("apps", app, count), ("printed", printed, count // 2), ("others", other, count // 2)]
    for kind, make, total in kinds:
        (root / kind).mkdir(parents=True, exist_ok=True)
        for first in range(start, start + total, PAGES_AT_ONCE):
            numbers = range(first, min(start + total, first + PAGES_AT_ONCE))
            rng = Random(f"{part} {kind} {first}")
            pages = [make(rng, f"p{number}", part) for number in numbers]
            for number, page, image in zip(numbers, pages, screenshots(pages), strict=True):
                deliver(rng, page, image, root / kind / f"{number:03}")


if __name__ == "__main__":
    main()
