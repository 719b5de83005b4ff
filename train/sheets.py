"""Training pictures for the network that reads a cell's symbol.

Usage: sheets.py FOLDER COUNT. Prints the cutter's list: a picture, the corners of its cells, and
each cell's class, height, stroke width, whether it is handwritten and whether it has pencil marks.
"""

import math
import sys
from math import nan
from pathlib import Path
from random import Random

import cv2

import fonts
from canvas import PIECES_FONT, SIZE, Canvas, listed
from classes import BLANK, CLASSES, JUNK
from glyphs import CAP, Glyph, marked_zero, stroke_width, typeset
from handwriting import written
from pencil import Pencil, dots, scribble

CELL = 56
SHARES = [
    ([BLANK], 27.0),
    (list("123456789"), 35),
    (["0"], 3),
    (list("ABCDEFG"), 13),
    (list("abcdefg"), 6.5),
    (list("HIJKLMNOPQRSTUVWXY"), 8),
    (list("hijklmnopqrstuvwxy"), 2.5),
    ([str(number) for number in range(10, 17)], 7),
    ([str(number) for number in range(17, 26)], 3.5),
    ([JUNK], 6),
]
PIECES = "♔♕♖♗♘♙♚♛♜♝♞♟★●○■▲✓✗⚑♥♠☺✎↶⌫?+=#%&@"
# A lone glyph this near the middle is a symbol however small: only its board tells if it is a mark.
MIDDLE = 0.13

Label = tuple[float, float, float, float, float]


def label(
    text: str, height: float = nan, stroke: float = nan, hand: float = nan, marked: float = 0
) -> Label:
    sizes = math.log(height / 0.55), math.log(stroke * height / 0.08)
    return CLASSES.index(text), *sizes, hand, marked


class Sheet(Canvas):
    def __init__(self, rng: Random) -> None:
        photo = rng.random() < 0.45
        super().__init__(
            rng, photo, CELL, CELL * (20 / CELL if photo else 13 / CELL) ** rng.random() ** 1.2
        )
        # Small or blurred cells need larger type to be legible at all.
        self.least = max(0.17, 6.5 / self.pixels, 8.5 * self.blur / self.pixels)
        # Some sheets are in the font of our own boards, all of which must be read.
        self.own = not photo and rng.random() < 0.1
        self.marks = rng.choice([0.0, 0.3, 0.8, 0.8])
        self.pencils = [Pencil(self, 0.1) for _ in range(2)]

    def glyph(self, text: str, hand: bool) -> tuple[Glyph, float]:
        """A symbol, and the width of its strokes."""
        rng = self.rng
        if hand and len(text) == 1 and text.isdigit() and rng.random() < 0.88:
            return written(rng, text)
        font = fonts.pick(rng, "hand" if hand else "print").path
        if self.own and not hand:
            font = rng.choice(fonts.OWN)
        glyph, stroke = typeset(font, text), stroke_width(font)
        if text == "0" and rng.random() < 0.2:
            return marked_zero(rng, glyph), stroke
        if rng.random() < 0.12 or stroke * self.pixels < 1.5 + self.blur:
            return glyph.bolder(), stroke + 2 / CAP
        return glyph, stroke

    def height(self, text: str, hand: bool) -> float:
        rng = self.rng
        # Two small digits are pencil marks.
        least = (
            max(self.least, 0.31) if not hand else max(self.least, 0.38 if len(text) == 1 else 0.55)
        )
        if not hand and len(text) == 1 and self.least < least and rng.random() < 0.2:
            return rng.uniform(self.least, least)
        if rng.random() < 0.1:
            return least * rng.uniform(1, 1.2)
        return rng.triangular(least, max(least, 0.84), max(least, 0.62 if hand else 0.48))

    def symbol(self, x: int, y: int, text: str, ink: float, turn: float = 0) -> Label:
        rng = self.rng
        share = (0.4 if self.photo else 0.1) if text in CLASSES[2:11] else 0.06
        hand = not text.islower() and rng.random() < share
        glyph, stroke = self.glyph(text, hand)
        if hand or rng.random() < 0.3:
            glyph = Glyph(glyph.mask, len(glyph.mask) / 2)
        height = self.height(text, hand)
        stretch = rng.uniform(0.7, 1.2) if hand else math.exp(rng.gauss(0, 0.1))
        span = (glyph.mask.shape[1] - 8) / CAP
        height = min(height, max(self.least, 0.31, 0.9 / span / stretch))
        stretch = min(stretch, 0.92 / span / height)
        wild = hand or rng.random() < 0.15
        # A small glyph far from the middle is a pencil mark.
        most = MIDDLE * 0.8 if height < 0.35 else 0.17 if height < 0.45 else 0.3
        rooms = (
            min(most, max(0, 0.49 - extent / 2)) for extent in (span * height * stretch, height)
        )
        across, down = (
            room * (rng.uniform(-1, 1) if wild else rng.gauss(0, 0.25)) for room in rooms
        )
        sway = 0.1 if hand else 0.015
        slant = rng.uniform(0.15, 0.3) if rng.random() < 0.07 else rng.gauss(hand * 0.06, sway)
        shape = (stretch, slant, turn + rng.gauss(0, sway))
        self.stamp(glyph, (x + 0.5 + across, y + 0.5 + 0.8 * down), height, ink, shape)
        return label(text if text in CLASSES else JUNK, height, stroke, hand)

    def junk(self, x: int, y: int, ink: float) -> None:
        """What no upright sudoku's cell holds."""
        rng = self.rng
        kind = rng.random()
        if kind < 0.68:
            text = rng.choice([*"1234567" * 3, *"689ABCDEFGJKLPRTYabcdef", "12", "14", "15"])
            quarters = rng.choice([1, 3] if text in "1689" else [1, 2, 3])
            self.symbol(x, y, text, ink, quarters * math.pi / 2)
        elif kind < 0.8:
            piece = typeset(PIECES_FONT, rng.choice(PIECES))
            self.stamp(piece, (x + 0.5, y + 0.5), rng.uniform(0.5, 0.8), ink)
        elif kind < 0.9:
            self.symbol(x, y, str(rng.randint(26, rng.choice([40, 99, 300]))), ink)
        else:
            across, down = x + rng.uniform(0.3, 0.7), y + rng.uniform(0.3, 0.7)
            self.line((across, y), (across, y + 1), ink, rng.randint(1, 4))
            self.line((x, down), (x + 1, down), ink, rng.randint(1, 4))

    def leftovers(self, x: int, y: int, ink: float) -> None:
        """What may lie by a symbol: a cell's number, old candidates, a rubbed-out try."""
        rng, kind = self.rng, self.rng.random()
        if kind < 0.015:
            self.tab(x, y)
        elif kind < 0.04:
            glyph = typeset(fonts.pick(rng, "print").path, str(rng.randint(1, rng.choice([9, 30]))))
            height = rng.uniform(0.13, 0.22)
            across, down = (
                n * height / CAP / 2 + rng.uniform(0.01, 0.07) for n in glyph.mask.shape[::-1]
            )
            self.stamp(glyph, (x + across, y + down), height, ink)
        elif kind < 0.09 and self.photo:
            scribble(self, x, y, self.tone(0.03, 0.15), 0.2)
        elif kind < 0.12 and self.photo:
            for across in rng.sample([0.14, 0.32, 0.68, 0.86], rng.randint(1, 2)):
                glyph = written(rng, rng.choice("123456789"))[0].bolder()
                self.stamp(glyph, (x + across, y + 0.15), rng.uniform(0.15, 0.22), ink)

    def blank(self, x: int, y: int, ink: float) -> Label:
        rng = self.rng
        if rng.random() >= self.marks:
            if rng.random() < 0.1:
                self.tab(x, y)
            elif self.photo and rng.random() < 0.3:
                rubbed = written(rng, rng.choice("123456789"))[0].bolder()
                self.stamp(rubbed, (x + 0.5, y + 0.5), rng.uniform(0.3, 0.7), self.tone(0.02, 0.1))
            return label(BLANK)
        if rng.random() < (0.75 if self.photo else 0.08):
            scribble(self, x, y, ink, min(0.3, 0.7 * self.least))
            return label(BLANK, hand=1, marked=1)
        if rng.random() < 0.02:
            dots(self, x, y, ink)
            return label(BLANK, hand=0, marked=1)
        first, *others = rng.choice(self.pencils).draw(x, y, ink)
        if others or math.dist(first.place, (0.5, 0.5)) > MIDDLE:
            return label(BLANK, hand=0, marked=1)
        return label(first.symbol, first.height, hand=0, marked=nan)

    def fill(self, x: int, y: int) -> Label:
        rng = self.rng
        text = rng.choice(rng.choices(SHARES, [share for _, share in SHARES])[0][0])
        if self.own and rng.random() < 0.5:
            text = rng.choice(CLASSES[1 : CLASSES.index("a")])
        ink = self.backdrop(x, y, text != BLANK)
        if text == BLANK:
            return self.blank(x, y, ink)
        if text == JUNK:
            self.junk(x, y, ink)
            return label(JUNK)
        traits = self.symbol(x, y, text, ink)
        if traits[1] > math.log(0.4 / 0.55):
            self.leftovers(x, y, ink)
        return traits


def main() -> None:
    folder, count = Path(sys.argv[1]), int(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    for seed in range(count):
        sheet = Sheet(Random(seed))
        labels = [sheet.fill(x, y) for y in range(SIZE) for x in range(SIZE)]
        sheet.rule()
        path, _, corners = sheet.deliver(folder / str(seed))
        print(listed(path, corners, labels))


if __name__ == "__main__":
    main()
