"""The font files of the Debian packages in fonts.txt."""

import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

# Faces with no Latin text, or whose lower case is small capitals.
UNFIT = re.compile(
    r"D050000L|Symbol|Z003|marlett|dings|Math|_K|_I\.|Initials|SC\b|SC-|Smallcaps|cmunoti|cmunui"
    r"|/wine/fonts/(?!tahoma)|Hairline|Tamil|Variable|\[",
    re.IGNORECASE,
)
SLANTED = re.compile(r"ital|obli|slant|_R[BZ]?I|cmun.[ilo]\.|It\.", re.IGNORECASE)

OWN = [
    Path(f"/usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-{weight}.ttf")
    for weight in ("Bold", "Medium")
]
"""The faces of our own boards."""


@dataclass(frozen=True)
class Font:
    path: Path
    handwritten: bool
    weight: float
    """How often it is drawn."""


@cache
def listed(use: str) -> list[Font]:
    fonts = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        if line.startswith("#") or line.split()[1] != use:
            continue
        package, _, weight = line.split()
        files = subprocess.check_output(["dpkg", "-L", package], text=True).splitlines()
        paths = sorted(f for f in files if f.endswith((".ttf", ".otf")) and not UNFIT.search(f))
        shares = [0.25 if SLANTED.search(path) else 1.0 for path in paths]
        for path, share in zip(paths, shares, strict=True):
            fonts.append(Font(Path(path), "hand" in use, int(weight) * share / sum(shares)))
    return fonts


def pick(rng: Random, use: str) -> Font:
    fonts = listed(use)
    return rng.choices(fonts, [font.weight for font in fonts])[0]
