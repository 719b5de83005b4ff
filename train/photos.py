"""Splits the labelled photos by puzzle, since many show the same one.

Usage: newspaper.py PHOTOS FOLDER. Links the photos of some puzzles into FOLDER/held-out and
the rest into FOLDER/trained, and prints the latter as the cutter's list.
"""

import sys
from pathlib import Path
from zlib import crc32

from classes import CLASSES


def main() -> None:
    photos, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    for photo in sorted(photos.glob("*.jpg")):
        label = photo.with_suffix(".txt")
        cells = label.read_text().strip()
        held_out = crc32(cells.encode()) % 3 == 0
        part = folder / ("held-out" if held_out else "trained")
        part.mkdir(parents=True, exist_ok=True)
        for file in (photo, label):
            (part / file.name).unlink(missing_ok=True)
            (part / file.name).symlink_to(file)
        if not held_out:
            labels = " ".join(f"{CLASSES.index(cell)},nan,nan,nan" for cell in cells)
            print(photo, "", labels, sep="\t")


if __name__ == "__main__":
    main()
