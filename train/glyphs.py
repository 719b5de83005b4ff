"""Symbols set in a font, as coverage masks."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Plane = NDArray[np.float32]

CAP = 40
"""The height of a capital in every mask, in pixels."""


@dataclass(frozen=True)
class Glyph:
    mask: Plane
    middle: float
    """The row that is half a capital above the baseline."""

    def bolder(self, side: int = 3) -> "Glyph":
        mask = cv2.dilate(self.mask, np.ones((side, side), np.uint8))
        return Glyph(np.asarray(mask, np.float32), self.middle)


@cache
def sized(path: Path, sample: str) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(str(path), 100).getbbox(sample)
    return ImageFont.truetype(str(path), round(100 * CAP / (bottom - top)))


@lru_cache(30_000)
def typeset(path: Path, text: str) -> Glyph:
    font = sized(path, "8" if text[0].isdigit() else "B")
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    image = Image.new("L", (right - left + 8, bottom - top + 8))
    ImageDraw.Draw(image).text((4 - left, 4 - top), text, 255, font, anchor="ls")
    return Glyph(np.asarray(image, np.float32) / np.float32(255), 4 - top - CAP / 2)


@cache
def stroke_width(path: Path) -> float:
    """As a share of a capital's height: twice the ink's area over the length of its edge."""
    mask = typeset(path, "234567").mask
    return float(2 * mask.sum() / np.hypot(*np.gradient(mask)).sum() / CAP)


def marked_zero(rng: Random, zero: Glyph) -> Glyph:
    mask = zero.mask.copy()
    height, width = mask.shape
    reach = rng.choice([0.0, rng.uniform(0.2, 0.45)])
    ends = [
        (int(width * (0.5 + s * reach * 0.7)), int(height * (0.5 - s * reach))) for s in (1, -1)
    ]
    cv2.line(mask, ends[0], ends[1], (1.0,), rng.randint(2, 5) if reach else rng.randint(5, 8))
    return Glyph(mask, zero.middle)
