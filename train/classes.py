"""The networks' classes, in the order that src/scan/ reads them."""

from string import ascii_lowercase, ascii_uppercase, digits

BLANK = "."
JUNK = "?"
CLASSES = [BLANK, *map(str, range(26)), *ascii_uppercase[:25], *ascii_lowercase[:25], JUNK]
MARK_CLASSES = [*digits, *ascii_uppercase[:16], *ascii_lowercase[:7]]
MOST_MARKS = 16
"""The pencil marks that a cell's label has room for."""
