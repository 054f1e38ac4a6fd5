"""Puzzles and layouts that several test files use."""

import itertools
import random

import stepdoku as sd

EASY = ".28..7.9.41.2...67....4...11..4.9.5...9...1...6.1.8..38...5....95...4.82.4.9..67."
NEEDS_GUESSING = "98.............5....1.92..8.6...14.2..94.38..3.45...9.1..74.9....2.............57"

# Inputs of kinds that made other programs hang or answer wrongly.
TWO_SOLUTIONS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
CLUE_LOST = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
CLUE_KEPT = "........2.2..5.8.1......3..7.4.9........8541...5.37...18....9....7..9...2...4..58"
CLASH = "11" + "." * 79
NEARLY_FULL = "874630251195247836263581479342718695758396142916054783431865927629473518587129364"
NORVIG_IMPOSSIBLE = (
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)
BLANK = "." * 81

LAYOUTS = {
    name: sd.Regions.template(name)
    for name in ["4x4", "6x6", "9x9", "12x12", "diagonal", "windoku", "disjoint"]
    + [f"jigsaw_{n}x{n}" for n in (5, 7, 9)]
} | {"tall_6x6": sd.Regions.boxes(3, 2), "latin_7": sd.Regions.latin(7)}
SMALL_LAYOUTS = [name for name, layout in LAYOUTS.items() if layout.size <= 9]


def cells_of(grid):
    return list(itertools.product(range(grid.size), repeat=2))


def random_grids(regions, count, seed=0):
    """Grids without clashes: proper, short of clues, with a clue added, or with eliminations."""
    rng = random.Random(seed)
    for index in range(count):
        grid = sd.generate(regions=regions, seed=f"{seed}/{index}")
        if index % 4 == 1:
            rows = grid.tolist()
            clues = [cell for cell in cells_of(grid) if grid[cell]]
            for r, c in rng.sample(clues, min(len(clues), rng.randint(1, 3))):
                rows[r][c] = 0
            grid = sd.Grid(rows, regions=regions)
        open_cells = [cell for cell in cells_of(grid) if len(grid.candidates(*cell)) > 1]
        if index % 4 == 2 and open_cells:
            cell = rng.choice(open_cells)
            rows = grid.place(*cell, rng.choice(grid.candidates(*cell))).tolist()
            grid = sd.Grid(rows, regions=regions)
        if index % 4 == 3:
            for cell in rng.sample(open_cells, min(len(open_cells), 2)):
                grid = grid.eliminate(*cell, rng.choice(grid.candidates(*cell)))
        yield grid


def patterned_grid(height, width, filled, seed=0):
    """A share of a full grid's clues. Near half filled, a large one is very hard."""
    size, rng = height * width, random.Random(seed)
    return sd.Grid(
        [
            [
                ((r % height) * width + r // height + c) % size + 1 if rng.random() < filled else 0
                for c in range(size)
            ]
            for r in range(size)
        ],
        regions=sd.Regions.boxes(height, width),
    )


# What each symmetry's pattern of clues is unchanged by, where n is the last row or column.
MOTIONS = {
    "none": [],
    "rotational": [lambda r, c, n: (n - r, n - c)],
    "quarter": [lambda r, c, n: (c, n - r)],
    "horizontal": [lambda r, c, n: (n - r, c)],
    "vertical": [lambda r, c, n: (r, n - c)],
    "diagonal": [lambda r, c, n: (c, r)],
    "antidiagonal": [lambda r, c, n: (n - c, n - r)],
    "dihedral": [lambda r, c, n: (c, n - r), lambda r, c, n: (c, r)],
}


def orbit(cell, symmetry, size):
    cells = {cell}
    for _ in range(4):
        cells |= {move(*other, size - 1) for move in MOTIONS[symmetry] for other in cells}
    return cells
