"""Training pictures for the network that finds pencil marks.

Usage: marked.py FOLDER COUNT. Prints the cutter's list: a picture, the corners of its cells, and
for each cell the class, place and height of each mark.
"""

import math
import sys
from pathlib import Path
from random import Random

import cv2

from canvas import SIZE, Canvas, listed
from classes import CLASSES, MOST_MARKS
from glyphs import Plane
from pencil import Mark, Pencil, dots, scribble


def draw(rng: Random) -> tuple[Canvas, list[list[Mark]]]:
    photo = rng.random() < 0.12
    cell = round(34 * (120 / 34) ** rng.random())
    pixels = cell if rng.random() < 0.45 else max(27, cell * rng.uniform(0.4, 1))
    canvas = Canvas(rng, photo, cell, pixels)
    canvas.blur *= 0.4
    least = min(0.24, max(0.1, 5.2 / pixels, 7 * canvas.blur / pixels))
    inks = [canvas.backdrop(x, y, False) for y in range(SIZE) for x in range(SIZE)]
    canvas.rule()
    cells = []
    for y in range(SIZE):
        pencil = Pencil(canvas, least)
        for x, ink in enumerate(inks[y * SIZE :][:SIZE]):
            kind = rng.random()
            if kind < 0.025:
                canvas.tab(x, y)
            elif kind < 0.035:
                dots(canvas, x, y, ink)
            elif kind < 0.1 and photo:
                # Handwritten candidates are not read.
                scribble(canvas, x, y, ink, least)
            cells.append(pencil.draw(x, y, ink) if kind > 0.13 else [])
            if rng.random() < 0.03:
                canvas.arrow(x, y)
    return canvas, cells


def label(marks: list[Mark], at: int, corners: Plane) -> list[float]:
    """Places are given in the cell as it will be cut."""
    y, x = divmod(at, SIZE)
    own = corners[y : y + 2, x : x + 2] - (x, y)
    left, right = own[..., 0].mean(0)
    top, bottom = own[..., 1].mean(1)
    numbers: list[float] = []
    for mark in marks:
        across = (mark.place[0] - left) / (right - left)
        down = (mark.place[1] - top) / (bottom - top)
        numbers += [CLASSES.index(mark.symbol), across, down, math.log(mark.height / 0.2)]
    return numbers + [0] * (4 * MOST_MARKS - len(numbers))


def main() -> None:
    folder, count = Path(sys.argv[1]), int(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    for seed in range(count):
        canvas, cells = draw(Random(f"marks {seed}"))
        path, corners, pixels = canvas.deliver(folder / str(seed))
        print(listed(path, pixels, (label(marks, at, corners) for at, marks in enumerate(cells))))


if __name__ == "__main__":
    main()
