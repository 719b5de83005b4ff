"""Pencil marks as apps draw them, and candidates as people write them."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import fonts
from canvas import Canvas, Place
from glyphs import CAP, Plane, sized, stroke_width
from handwriting import written

ALPHABETS = {
    "123456789": 66,
    "0123456789ABCDEFG": 21,
    "0123456789abcdefg": 9,
    "ABCDEFGHIJKLMNOP": 4,
}
# The order in which marks fill the rim of a cell: corners first.
RIM = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]


@dataclass(frozen=True)
class Mark:
    symbol: str
    place: Place
    """Its middle, from the corner of its cell."""
    height: float


@lru_cache(256)
def face(path: Path, height: int) -> ImageFont.FreeTypeFont:
    """The font whose digits are this many half pixels high."""
    size = sized(path, "8").size * height / 2 / CAP
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(4096)
def hinted(path: Path, height: int, symbol: str) -> tuple[Plane, float]:
    """A symbol as a screen shows it at that size, and the row half a digit above its baseline."""
    left, top, right, bottom = map(int, face(path, height).getbbox(symbol, anchor="ls"))
    image = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(image).text((1 - left, 1 - top), symbol, 255, face(path, height), anchor="ls")
    return np.asarray(image, np.float32) / np.float32(255), 1 - top - height / 4


class Pencil:
    """One app's way of drawing marks, none of them lower than `least`."""

    def __init__(self, canvas: Canvas, least: float) -> None:
        self.canvas, self.least = canvas, least
        self.rng = rng = canvas.rng
        use = "hand" if rng.random() < 0.04 else "print"
        self.font = rng.choice(fonts.OWN) if rng.random() < 0.07 else fonts.pick(rng, use).path
        # At this size, the thinnest faces leave no trace.
        while stroke_width(self.font) < 0.055:
            self.font = fonts.pick(rng, "print").path
        self.symbols = rng.choices(list(ALPHABETS), list(ALPHABETS.values()))[0]
        self.lay_out = rng.choices([self.keypad, self.centre, self.corners], [50, 27, 23])[0]
        self.side = 3 if len(self.symbols) == 9 or rng.random() < 0.2 else 4
        self.size = rng.random()
        self.discs = rng.choice([0, 0, 0, 0.1, 0.25])
        self.paleness = rng.choice([0, rng.uniform(0, 0.65)])
        self.spacing = rng.choice([1, 1, rng.uniform(0.9, 1.4)])

    def some(self, most: int) -> list[str]:
        """In no order, so that the network learns nothing from a mark's place or neighbours."""
        count = self.rng.choice([1, 2, 2, 3, 3, 4, 5, self.rng.randint(1, most)])
        return self.rng.sample(self.symbols, min(count, most, len(self.symbols)))

    def height(self, low: float, high: float) -> float:
        return max(self.least, low + (high - low) * self.size)

    def keypad(self) -> list[Mark]:
        rng, side = self.rng, self.side
        pitch = rng.triangular(0.72, 1, 0.94) / side
        height = min(self.height(0.45 * pitch, 0.86 * pitch), 0.92 * pitch)
        first = [0.5 - pitch * (side - 1) / 2 + rng.gauss(0, 0.012) for _ in range(2)]
        symbols = self.some(side * side)
        return [
            Mark(symbol, (first[0] + at % side * pitch, first[1] + at // side * pitch), height)
            for symbol, at in zip(
                symbols, rng.sample(range(side * side), len(symbols)), strict=True
            )
        ]

    def row(self, symbols: list[str], down: float, height: float, align: float) -> list[Mark]:
        """A row, shrunk or cut to fit, at the left (`align` 0), in the middle or at the right."""
        font, room = sized(self.font, "8"), self.rng.uniform(0.82, 0.97)
        widths = [font.getlength(symbol) / CAP * self.spacing for symbol in symbols]
        height = min(height, max(self.least, room / sum(widths)))
        while height * sum(widths) > room + 0.01:
            widths.pop()
        start = (1 - room) / 2 + (room - height * sum(widths)) * align
        middles = start + (np.cumsum(widths) - np.array(widths) / 2) * height
        return [Mark(s, (x, down), height) for s, x in zip(symbols, middles, strict=False)]

    def centre(self) -> list[Mark]:
        symbols, height = self.some(9), self.height(0.14, 0.3)
        down = 0.5 + self.rng.gauss(0, 0.03)
        if len(symbols) < 4 or self.rng.random() < 0.7:
            return self.row(symbols, down, height, 0.5)
        split, align = self.rng.randint(3, len(symbols) - 1), self.rng.choice([0, 0.5])
        reach = height * self.rng.uniform(0.6, 0.8)
        upper = self.row(symbols[:split], down - reach, height, align)
        return upper + self.row(symbols[split:], down + reach, height, align)

    def corners(self) -> list[Mark]:
        rng, height = self.rng, self.height(0.13, 0.27)
        reach = 0.5 - height / 2 - rng.uniform(0.025, 0.13)
        has_centre = rng.random() < 0.45 and reach > 1.12 * height
        if rng.random() < 0.55:
            wide = reach + rng.uniform(0, 0.04)
            places = [(0.5 + x * wide, 0.5 + y * reach) for x, y in RIM]
            symbols = self.some(6 if has_centre else 8)
            marks = [Mark(s, place, height) for s, place in zip(symbols, places, strict=False)]
        else:
            down, align = 0.5 + rng.choice([-1, -1, -1, 1]) * reach, rng.choice([0, 0, 0, 0.5, 1])
            marks = self.row(self.some(6), down, height, align)
        return marks + (self.row(self.some(7), 0.5, height, 0.5) if has_centre else [])

    def draw(self, x: int, y: int, ink: float) -> list[Mark]:
        canvas, rng, marks = self.canvas, self.rng, self.lay_out()
        paper = float(canvas.image[canvas.pixel(x + 0.5, y + 0.45)[::-1]])
        plain = ink + (paper - ink) * self.paleness * min(1, abs(paper - ink) / 200)
        greys = [self.highlight(x, y, mark, paper, plain) for mark in marks]
        for mark, grey in zip(marks, greys, strict=True):
            mask, middle = hinted(self.font, round(2 * mark.height * canvas.cell), mark.symbol)
            across, down = canvas.pixel(x + mark.place[0], y + mark.place[1])
            left, top = round(across + 0.5 - mask.shape[1] / 2), round(down + 0.5 - middle)
            under = canvas.image[top : top + mask.shape[0], left : left + mask.shape[1]]
            under += (grey - under) * mask
            if self.discs and rng.random() < 0.04:
                ends = [
                    (x + mark.place[0] + n, y + mark.place[1] - n)
                    for n in (mark.height * 0.6, -mark.height * 0.6)
                ]
                canvas.line(ends[0], ends[1], canvas.tone(0.3, 0.6), 1 + canvas.cell // 70)
        return marks

    def highlight(self, x: int, y: int, mark: Mark, paper: float, plain: float) -> float:
        """Perhaps draws a disc, ring or square behind a mark. Gives the mark's own grey."""
        canvas, rng = self.canvas, self.rng
        if rng.random() >= self.discs:
            return plain
        far = canvas.ink if abs(canvas.ink - paper) > abs(canvas.paper - paper) else canvas.paper
        # A mark in a row shares its disc with its neighbours, which stay as they are.
        share = rng.uniform(
            0.12, 1 if self.lay_out == self.keypad else 0.45 * (1 - self.paleness) + 0.12
        )
        grey = paper + (far - paper) * share
        across, down = canvas.pixel(x + mark.place[0], y + mark.place[1])
        radius = round(min(0.2, mark.height * rng.uniform(0.62, 0.95)) * canvas.cell)
        kind = rng.random()
        if kind < 0.15 and self.lay_out == self.keypad:
            radius = round(canvas.cell * 0.47 / self.side)
        if kind < 0.33:
            corners = (across - radius, down - radius), (across + radius, down + radius)
            cv2.rectangle(canvas.image, *corners, (grey,), -1)
        elif kind < 0.92:
            cv2.circle(canvas.image, (across, down), radius, (grey,), -1)
        if kind > 0.8 and self.lay_out == self.keypad:
            cv2.circle(canvas.image, (across, down), radius, (canvas.tone(0.4, 0.9),), 1)
        return (
            paper
            if kind < 0.92 and share > rng.uniform(0.42, 0.62) + (self.lay_out != self.keypad)
            else far
        )


def dots(canvas: Canvas, x: int, y: int, ink: float) -> None:
    """Marks as dots in fixed places, which are noticed but not read."""
    rng = canvas.rng
    radius = max(1, round(canvas.cell * rng.uniform(0.025, 0.07)))
    for at in rng.sample(range(9), rng.randint(2, 5)):
        centre = canvas.pixel(x + 0.2 + at % 3 * 0.3, y + 0.2 + at // 3 * 0.3)
        cv2.circle(canvas.image, centre, radius, (ink,), -1)


def scribble(canvas: Canvas, x: int, y: int, ink: float, least: float) -> None:
    """Handwritten candidates: a row or two of digits, or a lone one away from the middle."""
    rng = canvas.rng
    count = rng.choice([1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5])
    height = max(least, rng.uniform(0.17, [0.37, 0.46, 0.38, 0.3, 0.28][count - 1]))
    pitch, slant = height * rng.uniform(0.62, 0.95), rng.gauss(0.08, 0.1)
    in_row = min(count, max(1, int(0.92 / pitch)))
    slack = max(0, 0.46 - pitch * in_row / 2), 0.46 - height / 2
    across, down = rng.uniform(-1, 1) * slack[0], -slack[1] * rng.choice([1, 1, rng.uniform(-1, 1)])
    if count > in_row or (count == 1 and math.hypot(across, down) < 0.24):
        down = -slack[1]
    places = [
        ((at % in_row - (in_row - 1) / 2) * pitch + across, at // in_row * height * 1.2 + down)
        for at in range(count)
    ]
    if rng.random() < 0.15 and height < 0.3:
        places = [(x * 0.3, y * slack[1]) for x, y in rng.sample(RIM, count)]
    for digit, place in zip(sorted(rng.sample("123456789", count)), places, strict=True):
        glyph = written(rng, digit)[0].bolder(rng.choice([3, 3, 5]))
        at = (x + 0.5 + place[0] + rng.gauss(0, 0.012), y + 0.51 + place[1] + rng.gauss(0, 0.02))
        shape = (rng.uniform(0.75, 1.1), slant, rng.gauss(0, 0.08))
        canvas.stamp(glyph, at, height * rng.uniform(0.88, 1.08), ink, shape)
