"""The textbook searches, against the same algorithms written plainly from the textbook."""

import collections
import itertools
import pickle
from xml.etree import ElementTree

import pytest

import stepdoku as sd

import reference
from puzzles import (
    BLANK,
    CLASH,
    EASY,
    LAYOUTS,
    NEEDS_GUESSING,
    NORVIG_IMPOSSIBLE,
    cells_of,
    random_grids,
)

for_each_algorithm = pytest.mark.parametrize("algorithm", sd.algorithms())
TINY_LAYOUTS = [name for name, layout in LAYOUTS.items() if layout.size <= 6]


def domains_of(grid):
    return {cell: set(grid.candidates(*cell)) for cell in cells_of(grid) if not grid[cell]}


def make_arc_consistent(domains, peers):
    arcs = collections.deque((x, y) for x in domains for y in peers[x] if y in domains)
    while arcs:
        x, y = arcs.popleft()
        supported = {value for value in domains[x] if domains[y] - {value}}
        if supported != domains[x]:
            domains[x] = supported
            arcs.extend((z, x) for z in peers[x] if z in domains and z != y)


def plain_csp(algorithm, domains, peers, log):
    if algorithm == "ac3":
        make_arc_consistent(domains, peers)
    if algorithm != "backtracking" and not all(domains.values()):
        return False
    if not domains:
        return True
    by_size = algorithm in ("mrv", "ac3")
    cell = min(domains, key=lambda cell: (by_size and len(domains[cell]), cell))
    for value in sorted(domains[cell]):
        log.append(("try", *cell, value))
        rest = {c: d - {value} if c in peers[cell] else d for c, d in domains.items() if c != cell}
        if plain_csp(algorithm, rest, peers, log):
            return True
        log.append(("undo", *cell, value))
    return False


def algorithm_x(columns, log):
    if not columns:
        return True
    for row in sorted(min(columns, key=len)):
        log.append(("try", *row))
        gone = set().union(*(column for column in columns if row in column))
        if algorithm_x([column - gone for column in columns if row not in column], log):
            return True
        log.append(("undo", *row))
    return False


def plain_search(grid, algorithm):
    """Whether it finds a solution, and its tries and undos."""
    log, domains, units = [], domains_of(grid), reference.units_of(grid)
    if algorithm != "dlx":
        return plain_csp(algorithm, domains, reference.peers_in(units), log), log
    columns = [{(*cell, value) for value in values} for cell, values in domains.items()]
    for unit, value in itertools.product(units, range(1, grid.size + 1)):
        if all(grid[cell] != value for cell in unit):
            columns.append({(*cell, value) for cell in unit if value in domains.get(cell, ())})
    return algorithm_x(columns, log), log


def assert_searches_plainly(grid, algorithm):
    solved, log = plain_search(grid, algorithm)
    events = list(sd.watch(grid, algorithm))
    assert [(e.kind, e.row, e.col, e.value) for e in events if e.kind in ("try", "undo")] == log
    kinds = collections.Counter(event.kind for event in events)
    assert kinds["solved"] == solved == (sd.count(grid, limit=1) == 1)
    assert not solved or reference.solves(grid, events[-1].solution)
    [effort] = sd.compare(grid, algorithm)
    counts = kinds["try"], kinds["undo"], kinds["prune"]
    assert effort[:6] == (0, algorithm, "solved" if solved else "none", *counts)


@for_each_algorithm
@pytest.mark.parametrize("layout", TINY_LAYOUTS)
def test_the_search_tree_is_the_textbook_s(algorithm, layout):
    for grid in random_grids(LAYOUTS[layout], 8):
        assert_searches_plainly(grid, algorithm)


@for_each_algorithm
def test_the_search_tree_on_larger_grids_and_extra_units(algorithm):
    grids = [sd.Grid(EASY), sd.Grid("."), sd.solve(EASY).solution]
    if algorithm == "dlx":
        grids += [sd.examples()["diagonal"], sd.examples()["windoku"]]
    diagonal = LAYOUTS["6x6"].with_units([[(i, i) for i in range(6)]])
    for grid in [*grids, *random_grids(diagonal, 3)]:
        assert_searches_plainly(grid, algorithm)


@pytest.mark.parametrize("algorithm", sd.algorithms()[1:])
def test_prunes_have_a_cause_and_leave_no_clash_behind(algorithm):
    grid = sd.Grid(NEEDS_GUESSING)
    peers = reference.peers_in(reference.units_of(grid))
    domains, placed, saved = domains_of(grid), {}, []
    for event in itertools.islice(sd.watch(grid, algorithm), 3000):
        cell = event.row, event.col
        if event.kind == "try":
            assert event.value in domains[cell]
            for last, value in list(placed.items())[-1:]:
                assert all(
                    value not in domains[c] for c in peers[last] & domains.keys() - placed.keys()
                )
            saved.append({cell: set(values) for cell, values in domains.items()})
            placed[cell] = event.value
        elif event.kind == "prune":
            assert event.cause in peers[cell]
            assert placed.get(event.cause) == event.value or domains[event.cause] == {event.value}
            domains[cell].remove(event.value)
        assert event.depth == len(placed)
        if event.kind == "undo":
            assert placed.popitem() == (cell, event.value)
            domains = saved.pop()


def test_events_speak_in_the_grid_s_symbols():
    grid = sd.Grid("..2. ..1. .1.. .4..").with_symbols("abcd")
    texts = {name: [event.text for event in sd.watch(grid, name)] for name in sd.algorithms()}
    assert texts["backtracking"][0] == "Try a in r1c1: choice 1 of 3."
    assert texts["mrv"][:2] == [
        "Try c in r1c2: its only value.",
        "Prune c from r1c1: r1c2 holds it.",
    ]
    assert texts["ac3"][0] == "Prune c from r1c1: r1c2 has no other value."
    assert texts["dlx"][-1] == "Solved, after 12 tries and 0 backtracks."
    undo = next(event for event in sd.watch(EASY) if event.kind == "undo")
    row, col = undo.cause
    assert undo.text.endswith(f": no value is left for r{row + 1}c{col + 1}.")
    assert pickle.loads(pickle.dumps(undo)) == undo


@for_each_algorithm
def test_watching_is_lazy_at_the_largest_size(algorithm):
    events = list(itertools.islice(sd.watch(sd.Grid.empty(64), algorithm), 500))
    assert (events[0].kind, len(events)) == ("try", 500)


def test_bad_arguments_fail_at_the_call():
    with pytest.raises(sd.ArgumentError, match="forward_checking"):
        sd.watch(EASY, "magic")
    with pytest.raises(sd.ConflictError):
        sd.watch(CLASH)
    with pytest.raises(sd.ConflictError, match="puzzle 'bad'"):
        sd.compare({"good": EASY, "bad": CLASH})
    with pytest.raises(sd.ArgumentError, match="max_nodes"):
        sd.compare(EASY, max_nodes=-1)


def test_compare_stops_at_its_limits():
    rows = sd.compare([NORVIG_IMPOSSIBLE, BLANK], ["mrv"], max_nodes=500)
    assert [(row.puzzle, row.status) for row in rows] == [(0, "limit"), (1, "solved")]
    assert rows[0].nodes == 500
    with pytest.raises(sd.LimitError):
        sd.compare(NORVIG_IMPOSSIBLE, "backtracking", max_nodes=None, timeout=0.01)


def test_a_comparison_is_a_table_and_a_chart():
    comparison = sd.compare({"<easy>": EASY, "hard": NEEDS_GUESSING}, max_nodes=2000)
    heading, *lines = (line.split() for line in str(comparison).splitlines())
    assert heading[3:5] == ["Nodes", "Backtracks"]
    assert [line[:4] for line in lines] == [[*row[:3], f"{row.nodes:,}"] for row in comparison]
    assert "&lt;easy&gt;" in comparison._repr_html_()
    dots = ElementTree.fromstring(comparison.svg()).findall(".//{*}circle")
    assert len(dots) == 3 * len(comparison)
    stopped = sum(row.status == "limit" for row in comparison)
    assert sum(dot.get("class") == "denied" for dot in dots) == 3 * stopped > 0
    assert pickle.loads(pickle.dumps(comparison)) == comparison != comparison[1:]
    assert "<table>" in sd.compare([])._repr_html_()
