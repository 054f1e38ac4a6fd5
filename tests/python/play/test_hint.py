import pytest

import stepdoku as sd

import puzzles

GRID = sd.Grid(puzzles.EASY)
SOLUTION = sd.solve(GRID).solution
RIGHT = SOLUTION[0, 0]
WRONG = next(value for value in GRID.candidates(0, 0) if value != RIGHT)


@pytest.mark.parametrize(
    "played",
    [GRID.place(0, 0, WRONG), GRID.place(0, 0, 2), GRID.eliminate(0, 0, RIGHT)],
    ids=["wrong_entry", "clashing_entry", "wrong_elimination"],
)
def test_a_mistake_is_named_and_undone(played):
    hint = sd.hint(played)
    assert (hint.technique, hint.cells) == ("mistake", ((0, 0),))
    assert "r1c1" in hint.text
    assert played.apply(hint) == GRID


def test_sound_moves_get_the_next_step():
    for played in GRID.place(0, 0, RIGHT), GRID.eliminate(0, 0, WRONG):
        assert sd.hint(played) == sd.step(played)
    assert sd.hint(SOLUTION) is None


def test_hints_lead_from_any_mess_to_the_solution():
    grid = GRID.eliminate(0, 0, RIGHT).place(0, 0, WRONG).place(8, 8, 2).with_candidates(4, 4, [])
    mistakes = 0
    while hint := sd.hint(grid):
        mistakes += hint.technique == "mistake"
        grid = grid.apply(hint)
    assert (grid, mistakes) == (SOLUTION, 4)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [(puzzles.TWO_SOLUTIONS, "more than one"), (puzzles.NEARLY_FULL, "no solution")],
)
def test_the_givens_must_be_proper(puzzle, message):
    with pytest.raises(sd.ImproperError, match=message):
        sd.hint(puzzle)
