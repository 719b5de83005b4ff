"""Puzzles in progress, and boards for them in HTML, in the styles of apps and of print."""

import colorsys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from string import ascii_uppercase

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 10: (2, 5), 12: (3, 4), 16: (4, 4), 25: (5, 5)}
CHARACTERS = "0123456789" + ascii_uppercase
COMMON = ["ruled", "ruled", "borderless", "tiles", "dashes", "shaded", "discs", "sheet"]
STYLES = {"tuning": COMMON, "held-out": [*COMMON, "bevelled", "dotted", "cards"]}


@dataclass
class Game:
    size: int
    givens: list[int]
    values: list[int]
    symbols: list[str]
    solution: list[int] = field(default_factory=list)
    marks: dict[int, list[int]] = field(default_factory=dict)

    def label(self) -> str:
        """The grid and its givens, in the one-line form."""
        usual = "." + CHARACTERS[{16: 0, 25: 10}.get(self.size, 1) :]
        return "".join("".join(usual[v] for v in row) + "\n" for row in (self.values, self.givens))

    def pencil(self, rng: Random, share: float, most: int) -> None:
        """Marks a share of the blanks with the right value and most other candidates."""
        rows, columns = BOXES[self.size]
        places = [divmod(at, self.size) for at in range(self.size**2)]
        houses = [{y, -1 - x, (y // rows, x // columns)} for y, x in places]
        stale = rng.choice([0, 0, 0.03])
        for at in range(len(places)):
            if not self.values[at] and rng.random() < share:
                seen = {v for v, own in zip(self.values, houses, strict=True) if own & houses[at]}
                others = set(range(1, self.size + 1)) - {self.solution[at]}
                kept = [v for v in sorted(others) if rng.random() < (stale if v in seen else 0.85)]
                self.marks[at] = sorted([self.solution[at], *kept[: most - 1]])

    def write_labels(self, picture: Path) -> None:
        picture.with_suffix(".txt").write_text(self.label())
        usual = "." + CHARACTERS[{16: 0, 25: 10}.get(self.size, 1) :]
        cells = ("".join(usual[v] for v in self.marks.get(at, [])) for at in range(self.size**2))
        picture.with_suffix(".marks").write_text(",".join(cells))


def dug(rng: Random, full: list[int], size: int) -> list[int]:
    """Empties cells that are singles once emptied, which keeps the solution the only one."""
    rows, columns = BOXES[size]
    places = [divmod(at, size) for at in range(size * size)]
    houses = [(y, size + x, 2 * size + y // rows * rows + x // columns) for y, x in places]
    members = [[at for at, own in enumerate(houses) if house in own] for house in range(3 * size)]
    held = [set(range(1, size + 1)) for _ in members]
    grid = full.copy()

    def fits(at: int, value: int) -> bool:
        return not grid[at] and all(value not in held[house] for house in houses[at])

    for at in rng.sample(range(size * size), size * size):
        value, grid[at] = grid[at], 0
        for house in houses[at]:
            held[house].remove(value)
        counts = [sum(fits(other, value) for other in members[house]) for house in houses[at]]
        if 1 not in [*counts, sum(fits(at, other + 1) for other in range(size))]:
            grid[at] = value
            for house in houses[at]:
                held[house].add(value)
    return grid


def game(rng: Random, size: int, progress: float) -> Game:
    """A puzzle with one solution and some entries. One game in four has a slip."""
    rows, columns = BOXES[size]

    def order(groups: int, each: int) -> list[int]:
        shuffled = rng.sample(range(groups), groups)
        return [group * each + n for group in shuffled for n in rng.sample(range(each), each)]

    names, across = rng.sample(range(1, size + 1), size), order(rows, columns)
    starts = [y % rows * columns + y // rows for y in order(columns, rows)]
    full = [names[(start + x) % size] for start in starts for x in across]
    givens = dug(rng, full, size)
    values = [g or v * (rng.random() < progress) for g, v in zip(givens, full, strict=True)]
    blanks = [at for at, given in enumerate(givens) if not given]
    if progress and blanks and rng.random() < 0.25:
        values[rng.choice(blanks)] = rng.randint(1, size)
    numbers = [str(number + 1) for number in range(size)]
    alphabets = {
        16: [CHARACTERS, CHARACTERS, CHARACTERS[1:], ascii_uppercase, numbers],
        25: [ascii_uppercase, numbers],
    }
    symbols = list(rng.choice(alphabets.get(size, [CHARACTERS[1:], numbers])))[:size]
    if rng.random() < 0.2:
        symbols = [symbol.lower() for symbol in symbols]
    return Game(size, givens, values, symbols, full)


def colour(hue: float, light: float, saturation: float) -> str:
    channels = colorsys.hls_to_rgb(hue % 1, min(1, max(0, light)), saturation)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


class Skin:
    """The look of one app, or of one printed page."""

    def __init__(self, rng: Random, style: str, printed: bool, font: Path) -> None:
        self.font = font
        self.rng, self.style, self.printed = rng, style, printed
        self.dark = not printed and rng.random() < 0.35
        self.hue, self.tint = rng.random(), rng.choice([0, 0.15, 0.5])
        self.base = rng.uniform(0, 0.2) if self.dark else rng.choice([1, rng.uniform(0.85, 1)])
        self.paper, self.ink = self.tone(0), self.tone(rng.uniform(0.8, 1))
        self.thin = self.tone(rng.uniform(0.3, 1) if printed else rng.uniform(0.09, 0.5))
        self.thick = self.tone(rng.uniform(0.8 if printed else 0.4, 1))
        self.accent = colour(rng.choice([0.6, 0.6, rng.random()]), 0.68 if self.dark else 0.4, 0.7)

    def tone(self, share: float, saturation: float | None = None) -> str:
        light = self.base + share * (self.dark - self.base)
        return colour(self.hue, light, self.tint if saturation is None else saturation)

    def rules(self, name: str, cell: float) -> str:
        """CSS for a board of boxes (`section`) of cells (`b`)."""
        rng = self.rng
        thin, thick = rng.choice([1, 1, 1, 2]), rng.choice([2, 2, 3, 4])
        tile = f"background:{self.tone(rng.uniform(0.07, 0.16))}"
        gap = max(2, round(cell * rng.uniform(0.04, 0.1)))
        frame = f"gap:{thick}px;background:{self.thick}"
        bordered = f"{frame};padding:{thick}px"
        ruled = f"gap:{thin}px;background:{self.thin}"
        line = f"linear-gradient({self.thin},{self.thin})"
        board, box, each = {
            "ruled": (bordered, ruled, ""),
            "sheet": (bordered, ruled, ""),
            "borderless": (frame, ruled, ""),
            "discs": (rng.choice([frame, bordered]), ruled, ""),
            "shaded": (f"{ruled};padding:{thin}px", ruled, ""),
            "tiles": (
                f"gap:{round(gap * rng.uniform(1.5, 3))}px",
                f"gap:{gap}px",
                f"{tile};border-radius:{rng.randint(0, 22)}%",
            ),
            "dashes": (
                frame,
                f"background:{self.paper}",
                f"background:{line} 0 50%/1px 66% no-repeat,{line} 50% 0/66% 1px no-repeat",
            ),
            "bevelled": (bordered, "", f"{tile};border:{thin + 1}px outset {self.tone(0.3)}"),
            "dotted": (bordered, "", f"outline:1px dotted {self.tone(0.6)};outline-offset:-1px"),
            "cards": (
                f"gap:{2 * gap}px",
                f"{ruled};border-radius:{gap * 2}px;overflow:hidden;"
                f"box-shadow:0 0 3px {self.thick}",
                "",
            ),
        }[self.style]
        return (
            f"#{name}{{display:grid;flex:none;width:max-content;{board}}}"
            f"#{name} section{{display:grid;{box}}}"
            f"#{name} b{{width:{cell}px;height:{cell * rng.uniform(0.97, 1.06):.0f}px;display:grid;"
            f"place-items:center;box-sizing:border-box;background:{self.paper};{each}}}"
        )

    def board(self, name: str, game: Game, width: float) -> str:
        rng, size = self.rng, game.size
        rows, columns = BOXES[size]
        cell = int(width / size / (1.14 if self.style in ("tiles", "cards") else 1.07))
        type_size = cell * rng.uniform(0.52, 0.85) * (0.8 if len(game.symbols[-1]) > 1 else 1)
        mark_size = min(cell / columns * rng.uniform(0.7, 0.95), 0.32 * cell, 0.55 * type_size)
        if not self.printed and cell > 55 and size <= 9 and rng.random() < 0.12:
            type_size = cell * rng.uniform(0.28, 0.45)
            mark_size = min(mark_size, max(0.18 * cell, 0.6 * type_size))
        chosen = -1 if self.printed or rng.random() < 0.3 else rng.randrange(size * size)
        layout = rng.choice(["places"] * 3 + ["centre", "corners"])
        if not self.printed and len(game.symbols[-1]) == 1 and size <= 16 and mark_size >= 9:
            game.pencil(rng, rng.choice([0, 0.4, 1, 1]), size if layout == "places" else 5)
        weight, solid = rng.choice([400, 400, 700]), rng.random() < 0.3
        chequered = self.style == "shaded" or rng.random() < 0.15
        pencil_colour = rng.choice([self.tone(0.55), self.tone(0.8), self.accent])
        lit = rng.choice(["", "", f"background:{self.tone(0.25, 0.8)};border-radius:30%"])
        shades_givens = not self.printed and not chequered and rng.random() < 0.12
        entry = rng.choice([""] * 5 + [";font-style:italic"])

        def pencil(kept: list[int]) -> str:
            def mark(value: int, css: str = "") -> str:
                css += lit * (chosen >= 0 and value == game.values[chosen])
                return f"<span style='{css}'>{game.symbols[value - 1]}</span>"

            css = f"font-size:{mark_size:.1f}px;color:{pencil_colour};font-weight:400"
            if layout == "centre":
                return f"<span style='{css}'>{''.join(map(mark, kept))}</span>"
            areas = [divmod(value - 1, columns) for value in kept]
            if layout == "corners":
                areas = [(0, 0), (0, 2), (2, 0), (2, 2), (0, 1)]
            spots = (
                mark(v, f"grid-area:{y + 1}/{x + 1};")
                for v, (y, x) in zip(kept, areas, strict=False)
            )
            down, across = (rows, columns) if layout == "places" else (3, 3)
            css += f";display:grid;grid:repeat({down},1fr)/repeat({across},1fr);place-items:center"
            return f"<span style='{css};width:94%;height:94%'>{''.join(spots)}</span>"

        def one(y: int, x: int) -> str:
            at = y * size + x
            value, css = game.values[at], f"font-weight:{weight}"
            text = game.symbols[value - 1] if value else pencil(game.marks.get(at, []))
            if shades_givens:
                css += f";background-color:{self.tone(0.2, 0.6)}" * (game.givens[at] > 0)
            elif value and not game.givens[at]:
                css = f"color:{self.accent};font-weight:400{entry}"
            if chequered and (y // rows + x // columns) % 2:
                css += f";background-color:{self.tone(0.14)}"
            if chosen >= 0 and (y == chosen // size or x == chosen % size):
                css += f";background-color:{self.tone(0.09, 0.5)}"
            if chosen >= 0 and (at == chosen or 0 < value == game.values[chosen]):
                fill = (
                    f"{self.accent};color:{self.paper}" if solid and value else self.tone(0.22, 0.7)
                )
                css += f";background-color:{fill}"
            elif self.style == "discs" and game.givens[at]:
                disc = f"radial-gradient(closest-side,{self.tone(0.18)} 86%,{self.paper} 89%)"
                css += f";background:{disc}"
            return f"<b style='{css}'>{text}</b>"

        boxes = "".join(
            f"<section style='grid-template-columns:repeat({columns},auto)'>"
            + "".join(one(top + y, left + x) for y in range(rows) for x in range(columns))
            + "</section>"
            for top in range(0, size, rows)
            for left in range(0, size, columns)
        )
        css = f"grid-template-columns:repeat({rows},auto);font-size:{type_size:.1f}px;line-height:1"
        board = f"<div id={name} style='{css}'>{boxes}</div>"
        if self.style == "sheet" or (self.printed and rng.random() < 0.2):
            axis = "".join(f"<span>{n + 1}</span>" for n in range(size))
            css = f"display:flex;justify-content:space-around;font-size:{cell * 0.45:.0f}px"
            board = (
                "<div style='display:grid;grid:auto auto/auto auto;gap:4px;flex:none'>"
                f"<i></i><div style='{css}'>{axis}</div>"
                f"<div style='{css};flex-direction:column'>{axis}</div>{board}</div>"
            )
        return f"<style>{self.rules(name, cell)}</style>{board}"
