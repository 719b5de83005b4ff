"""A small grey board to draw training cells on, with lines, highlights and clutter."""

import math
from collections.abc import Iterable
from pathlib import Path
from random import Random

import cv2
import numpy as np

import camera
import fonts
from classes import CLASSES
from glyphs import CAP, Glyph, Plane, typeset

SIZE = 6
PIECES_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")

Place = tuple[float, float]
Shape = tuple[float, float, float]


class Canvas:
    """Places and sizes are in cells, from the top left corner."""

    def __init__(self, rng: Random, photo: bool, cell: int, pixels: float) -> None:
        """A cell is drawn `cell` pixels wide, and ends with `pixels`."""
        self.rng, self.photo, self.cell, self.pixels = rng, photo, cell, pixels
        self.margin = cell * 3 // 8
        dark = rng.random() < (0.05 if photo else 0.35)
        self.paper = rng.uniform(0, 70) if dark else 255 - abs(rng.gauss(0, 35))
        self.ink = rng.uniform(170, 255) if dark else self.paper * rng.uniform(0, 0.45)
        self.blur = pixels * rng.uniform(0.005, 0.065) if photo else 0.0
        self.fills = rng.choice([0.0, 0.0, 0.2, 0.6]) * (0.3 if photo else 1)
        self.image = np.full((SIZE * cell + 2 * self.margin,) * 2, self.paper, np.float32)
        if rng.random() < 0.15:
            grain = (rng.randint(4, 120), rng.randint(4, 120))
            self.image += rng.uniform(2, 9) * camera.clouds(rng, self.image, *grain)

    def tone(self, low: float, high: float) -> float:
        """A grey that is some share of the way from the paper to the ink."""
        return self.paper + (self.ink - self.paper) * self.rng.uniform(low, high)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self.margin + x * self.cell), round(self.margin + y * self.cell)

    def line(self, start: Place, end: Place, grey: float, width: int) -> None:
        cv2.line(self.image, self.pixel(*start), self.pixel(*end), (grey,), width)

    def stamp(
        self, glyph: Glyph, at: Place, height: float, grey: float, shape: Shape = (1, 0, 0)
    ) -> None:
        """Draws a glyph with its middle at a place; `shape` is its stretch, slant and turn."""
        stretch, slant, turn = shape
        scale = height * self.cell / CAP
        mask = glyph.mask
        if scale < 0.6:
            mask = np.asarray(cv2.blur(mask, (3, 3) if scale > 0.25 else (5, 5)), np.float32)
        cos, sin = math.cos(turn), math.sin(turn)
        linear = np.array([[cos, -sin], [sin, cos]]) @ [[stretch, -slant], [0, 1]] * scale
        reach = min(int(max(mask.shape) * scale * 0.75) + 3, self.cell * 2 // 3)
        x, y = (min(max(n, reach), len(self.image) - reach) for n in self.pixel(*at))
        middle = [(mask.shape[1] - 1) / 2, glyph.middle - 0.5]
        shift = np.array(self.pixel(*at)) - (x, y) + reach - 0.5 - linear @ middle
        cover = cv2.warpAffine(mask, np.column_stack([linear, shift]), (2 * reach, 2 * reach))
        under = self.image[y - reach : y + reach, x - reach : x + reach]
        under += (grey - under) * cover

    def rule(self) -> None:
        """Grid lines: whole, dashed, or gaps between tiles."""
        rng = self.rng
        thin, thick = rng.choice([1, 1, 1, 2, 2, 3, 4]), rng.choice([1, 2, 2, 3, 4, 5, 7, 10])
        faint, strong = self.tone(0.05, 1), self.tone(0.4, 1.1)
        if rng.random() < 0.16:
            faint, strong, thin = self.tone(-0.3, 0.2), self.tone(-0.3, 0.3), rng.randint(2, 7)
        gap = rng.uniform(0.1, 0.25) if rng.random() < 0.1 else 0
        box = rng.choice([2, 3, 3, 4])
        for at in sorted(range(SIZE + 1), key=lambda at: at % box == 0):
            spans = [(n + gap, n + 1 - gap) for n in range(SIZE)] if at % box else [(0, SIZE)]
            grey, width = (faint, thin) if at % box else (strong, max(thin, thick))
            for start, end in spans:
                self.line((at, start), (at, end), grey, width)
                self.line((start, at), (end, at), grey, width)

    def backdrop(self, x: int, y: int, filled: bool) -> float:
        """Highlights a cell in some way, and returns the grey to write on it with."""
        rng = self.rng
        ink = self.ink if rng.random() < 0.6 else self.tone(0.4 + 5 * self.blur / self.pixels, 1)
        if rng.random() < self.fills:
            grey = self.tone(-0.1, 0.4)
            ink = self.tone(0.75, 1)
            if rng.random() < 0.25:
                grey, ink = self.tone(0.45, 1), self.tone(-0.1, 0.05)
            # Pencil marks reach the rim, so their cell is mostly filled whole.
            kind = rng.random() if filled or rng.random() < 0.05 else 1
            if kind < 0.25:
                radius = round(self.cell * rng.uniform(0.37, 0.48))
                cv2.circle(self.image, self.pixel(x + 0.5, y + 0.5), radius, (grey,), -1)
            else:
                inset = rng.uniform(0.04, 0.12) if kind < 0.5 else 0
                corners = self.pixel(x + inset, y + inset), self.pixel(x + 1 - inset, y + 1 - inset)
                cv2.rectangle(self.image, *corners, (grey,), -1)
        extra, grey, width = rng.random(), self.tone(0.3, 1), rng.randint(1, 4)
        if extra < 0.05:
            inset = rng.uniform(0.02, 0.1)
            corners = self.pixel(x + inset, y + inset), self.pixel(x + 1 - inset, y + 1 - inset)
            cv2.rectangle(self.image, *corners, (grey,), width)
        elif extra < 0.07:
            cv2.circle(self.image, self.pixel(x + 0.5, y + 0.5), self.cell * 4 // 9, (grey,), width)
        elif extra < 0.135:
            self.arrow(x, y)
        elif extra < 0.145:
            reach = rng.uniform(0.15, 0.35)
            ear = [self.pixel(x + 1 - reach, y), self.pixel(x + 1, y), self.pixel(x + 1, y + reach)]
            cv2.fillPoly(self.image, [np.array(ear)], (grey,))
        elif extra < 0.25 and self.photo:
            glyph = typeset(fonts.pick(rng, "print").path, rng.choice(CLASSES))
            overleaf = Glyph(glyph.mask[:, ::-1].copy(), glyph.middle)
            place = (x + rng.random(), y + rng.random())
            self.stamp(overleaf, place, rng.uniform(0.3, 0.7), self.tone(0.02, 0.12))
        elif extra > 0.97 and not filled:
            self.stamp(typeset(PIECES_FONT, rng.choice("·-")), (x + 0.5, y + 0.55), 0.5, ink)
        return ink

    def arrow(self, x: int, y: int) -> None:
        """A solver's line across a cell: whole or dashed, and perhaps with a head."""
        rng = self.rng
        flip, grey, width = rng.randint(0, 1), self.tone(0.2, 0.8), rng.choice([1, 1, 2, 2, 3])
        level = [(0, rng.random()), (1, rng.random())]
        upright = [(rng.random(), 0), (rng.random(), 1)]
        ends = np.array(rng.choice([[(flip, 0), (1 - flip, 1)], level, upright])) + (x, y)
        start, end = ends[:: rng.choice([1, -1])]
        if rng.random() < 0.35:
            end = start + (end - start) * rng.uniform(0.3, 0.8)
            back = (start - end) / np.linalg.norm(start - end) * rng.uniform(0.12, 0.22)
            head = [end, *(end + back + back[::-1] * (side, -side) for side in (0.35, -0.35))]
            corners = np.array([self.pixel(*corner) for corner in head])
            cv2.fillPoly(self.image, [corners], (grey,))
        points = np.linspace(start, end, rng.choice([2, 2, 10, 16]))
        for first, last in zip(points[::2], points[1::2], strict=True):
            self.line(tuple(first), tuple(last), grey, width)

    def tab(self, x: int, y: int) -> None:
        """A number on a square in the first corner, as our contests' shaded cells have."""
        rng, side = self.rng, self.rng.uniform(0.26, 0.4)
        corner, grey = self.pixel(x, y), self.tone(0.15, 0.5)
        cv2.rectangle(self.image, corner, self.pixel(x + side, y + side * 0.8), (grey,), -1)
        cv2.rectangle(self.image, corner, self.pixel(x + side * 0.8, y + side), (grey,), -1)
        cv2.circle(
            self.image,
            self.pixel(x + side * 0.7, y + side * 0.7),
            round(side * 0.3 * self.cell),
            (grey,),
            -1,
        )
        glyph = typeset(fonts.OWN[0], str(rng.randint(1, 9)))
        self.stamp(glyph, (x + side / 2, y + side / 2), side * 0.62, self.ink)

    def deliver(self, path: Path) -> tuple[Path, Plane, Plane]:
        """Saves it as it might reach a chat. Gives the file, and the corners of its cells by row
        and column: in cells, a little off as the locator's are, and the same in its pixels."""
        rng = self.rng
        rough = self.pixels > 28 and self.pixels > 0.5 * self.cell and rng.random() < 0.2
        how = cv2.INTER_LINEAR if rough else cv2.INTER_AREA
        image = camera.resized(self.image, self.pixels / self.cell, how)
        if self.photo:
            image = camera.exposed(rng, image, self.blur)
        elif self.pixels > 20 and rng.random() < 0.2:
            image = np.asarray(cv2.GaussianBlur(image, (0, 0), rng.uniform(0.4, 0.8)), np.float32)
        lossy = self.photo or rng.random() < 0.55
        path = camera.save(image, path, rng.randint(35, 92) if lossy else None)
        jitter = rng.choice([0.008, 0.015, 0.03])
        xs, ys = ([n + rng.gauss(0, jitter) for n in range(SIZE + 1)] for _ in range(2))
        shaken = [[[n + rng.gauss(0, jitter / 1.5) for n in (x, y)] for x in xs] for y in ys]
        corners = np.array(shaken, np.float32)
        scale = len(image) / len(self.image)
        return path, corners, (self.margin + 0.5 + corners * self.cell) * scale


def listed(path: Path, corners: Plane, labels: Iterable[Iterable[float]]) -> str:
    """A picture's line in the cutter's list."""
    cells = (",".join(f"{number:.4g}" for number in label) for label in labels)
    return "\t".join([str(path), " ".join(f"{n:.2f}" for n in corners.flat), " ".join(cells)])
