"""Splits labelled photos by puzzle, since many show the same one.

Usage: photos.py cells|marks PHOTOS FOLDER N. Links the photos of about one puzzle in N into
FOLDER/held-out and the rest into FOLDER/trained, and prints the latter as the cutter's list.
In a photo's `.noted` file, `x` is a cell with handwritten candidates.
"""

import sys
from math import nan
from pathlib import Path
from zlib import crc32

import numpy as np

from canvas import listed
from classes import BLANK, CLASSES, MOST_MARKS


def label(kind: str, cell: str, is_noted: bool) -> list[float]:
    if kind == "marks":
        # Paper has no marks to read. A filled cell is labelled only so that its board is found.
        return [CLASSES.index(cell), *[nan if cell != BLANK else 0] * (4 * MOST_MARKS - 1)]
    return [CLASSES.index(cell), nan, nan, 1 if is_noted else nan, is_noted]


def main() -> None:
    kind, photos, folder = sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3])
    for photo in sorted(photos.glob("*.jpg")):
        text, notes = photo.with_suffix(".txt"), photo.with_suffix(".noted")
        cells = text.read_text().strip()
        held_out = crc32(cells.encode()) % int(sys.argv[4]) == 0
        part = folder / ("held-out" if held_out else "trained")
        part.mkdir(parents=True, exist_ok=True)
        for file in (photo, text):
            (part / file.name).unlink(missing_ok=True)
            (part / file.name).symlink_to(file)
        if not held_out:
            noted = notes.read_text() if notes.exists() else cells
            labels = (label(kind, cell, noted[at] == "x") for at, cell in enumerate(cells))
            print(listed(photo, np.empty(0, np.float32), labels))


if __name__ == "__main__":
    main()
