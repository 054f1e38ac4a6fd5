import pickle

import numpy as np
import pytest

import stepdoku as sd

import reference

JIGSAW = "AAAB CABB CCDB CDDD"


@pytest.mark.parametrize(
    ("height", "width"), [(1, 1), (2, 2), (2, 3), (3, 2), (1, 5), (4, 3), (8, 8)]
)
def test_boxes_have_the_units_and_peers_of_the_definition(height, width):
    regions, units = sd.Regions.boxes(height, width), reference.box_units(height, width)
    assert [unit.cells for unit in regions.units] == units
    last = (regions.size - 1, regions.size - 1)
    assert list(regions.peers(*last)) == sorted(reference.peers_in(units)[last])


@pytest.mark.parametrize(
    ("size", "height"), [(1, 1), (4, 2), (6, 2), (12, 3), (18, 3), (35, 5), (62, 2)]
)
def test_default_boxes_are_the_squarest_and_no_taller_than_wide(size, height):
    assert sd.Grid.empty(size).regions == sd.Regions.boxes(height, size // height)


def test_a_latin_square_has_only_lines():
    latin = sd.Regions.latin(7)
    assert [unit.kind for unit in latin.units] == ["row"] * 7 + ["column"] * 7
    assert latin.region_of(3, 3) is None
    assert len(latin.peers(0, 0)) == 12


@pytest.mark.parametrize(
    "labels",
    [
        "AAABCABBCCDBCDDD",
        "xxx.\n|x..\n||-.\n|---",
        "🍎🍎🍎🍐 🍋🍎🍐🍐 🍋🍋🍇🍐 🍋🍇🍇🍇",
        "10 10 10 2\n33 10 2 2\n33 33 4 2\n33 4 4 4",
        "red red red blue green red blue blue green green pink blue green pink pink pink",
        JIGSAW.split(),
        [list(row) for row in JIGSAW.split()],
        np.array([[0, 0, 0, 1], [2, 0, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]]),
        [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3],
    ],
)
def test_any_labels_make_the_same_jigsaw(labels):
    regions = sd.Regions(labels)
    assert regions == sd.Regions(JIGSAW)
    assert hash(regions) == hash(sd.Regions(JIGSAW))
    assert [regions.region_of(1, col) for col in range(4)] == [2, 0, 1, 1]


def test_labels_that_spell_boxes_are_boxes():
    assert sd.Regions("aabb aabb ccdd ccdd") == sd.Regions.boxes(2, 2)


def test_a_region_need_not_be_connected():
    assert sd.Regions("abab cdcd abab cdcd").units[8].cells == ((0, 0), (0, 2), (2, 0), (2, 2))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (
            lambda: sd.Regions("AAAA CABB CCDB CDDD"),
            r"region 'A' \(from r1c1\) has 5 and region 'B' .* has 3",
        ),
        (lambda: sd.Regions("AAAB\nCABB\nCCD\nCDDD"), "line 3 has 3 labels, but should have 4"),
        (lambda: sd.Regions("AAAB CABB CCD CDDD"), "found 15 labels, .* a 4x4 grid has 16"),
        (lambda: sd.Regions("AAABBBCCC " * 8 + "AAABBBCCCCC"), "found 83 labels"),
        (lambda: sd.Regions([[1, 1], [2]]), "row 2 has 1 labels"),
        (lambda: sd.Regions("A" * 80), "found 80 labels"),
        (lambda: sd.Regions(""), "found no labels"),
        (lambda: sd.Regions.boxes(5, 13), "largest grid is 64x64"),
        (lambda: sd.Regions.boxes(2**62, 4), "largest grid is 64x64"),
        (lambda: sd.Regions.boxes(-2, -2), "at least 1"),
        (lambda: sd.Regions.latin(65), "size 65 is too large"),
        (lambda: sd.Regions.latin(0), "size 0 is too small"),
        (lambda: sd.Grid.empty(7), "7 is prime"),
        (lambda: sd.Grid.empty(6, regions="9x9"), "size is 6, but the regions are for a 9x9"),
        (lambda: sd.Grid.empty(regions="diagonl"), "no template 'diagonl'"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(make, message):
    with pytest.raises(sd.RegionError, match=message):
        make()


def test_extra_units_add_peers_and_compare_in_any_order():
    down, up = [(i, i) for i in range(9)], [(i, 8 - i) for i in range(9)]
    diagonal = sd.Regions.template("9x9").with_units([up]).with_units([reversed(down)])
    assert diagonal == sd.Regions.template("diagonal") != sd.Regions.template("9x9")
    assert hash(diagonal) == hash(sd.Regions.template("diagonal"))
    assert diagonal.units[-1] == sd.Unit("extra", 1, tuple(down))
    assert len(diagonal.peers(4, 4)) == 32


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        ([(0, 0), (1, 1), (2, 2)], "extra unit 1 has 3 cells, but needs 4"),
        ([(0, 0), (1, 1), (2, 2), (1, 1)], "extra unit 1 has r2c2 twice"),
        ([(0, 0), (1, 1), (2, 2), (3, 4)], "cell 4 of extra unit 1 is outside"),
        ([(0, 0), (1, 1), (2, 2), (3, 2**64 + 3)], "cell 4 of extra unit 1 is outside"),
    ],
)
def test_a_bad_extra_unit_is_refused(unit, message):
    with pytest.raises(sd.RegionError, match=message):
        sd.Regions.boxes(2, 2).with_units([unit])


def test_the_number_of_extra_units_is_limited():
    unit = [(i, i) for i in range(4)]
    blank = sd.Grid.empty(regions=sd.Regions.boxes(2, 2).with_units([unit] * 256))
    assert sd.count(blank) == reference.sat_count(blank, 288) == 48
    with pytest.raises(sd.RegionError, match="257 extra units are too many"):
        sd.Regions.boxes(2, 2).with_units([unit] * 257)


def test_windows_and_disjoint_groups_are_where_they_belong():
    windows = [unit.cells for unit in sd.Regions.template("windoku").units[27:]]
    assert [(unit[0], unit[-1]) for unit in windows] == [
        ((r, c), (r + 2, c + 2)) for r in (1, 5) for c in (1, 5)
    ]
    groups = [unit.cells for unit in sd.Regions.template("disjoint").units[27:]]
    cells = [(r, c) for r in range(9) for c in range(9)]
    assert groups == reference.group_cells(cells, lambda r, c: (r % 3, c % 3))


@pytest.mark.parametrize("name", sd.Regions.templates())
def test_every_template_has_a_solution_and_survives_pickling(name):
    regions = sd.Regions.template(name)
    blank = sd.Grid.empty(regions=name)
    assert reference.solves(blank, sd.solve(blank, verify=False, timeout=60).solution)
    assert pickle.loads(pickle.dumps(regions)) == regions


@pytest.mark.parametrize("name", [name for name in sd.Regions.templates() if "jigsaw" in name])
def test_jigsaw_templates_are_connected_and_print_as_their_labels(name):
    regions = sd.Regions.template(name)
    assert repr(regions).endswith("jigsaw>")
    assert sd.Regions(str(regions)) == regions
    for unit in regions.units:
        reached = {unit.cells[0]}
        for _ in unit.cells:
            reached |= {
                (r, c) for r, c in unit.cells for y, x in reached if abs(r - y) + abs(c - x) == 1
            }
        assert reached == set(unit.cells)


def test_every_kind_of_layout_survives_a_pickle():
    diagonal = [[(i, i) for i in range(5)]]
    latin = [sd.Regions.latin(1), sd.Regions.latin(5), sd.Regions.latin(5).with_units(diagonal)]
    for layout in *map(sd.Regions.template, sd.Regions.templates()), *latin, sd.Regions.boxes(8, 8):
        copy = pickle.loads(pickle.dumps(layout))
        assert (copy, copy.units, repr(copy)) == (layout, layout.units, repr(layout))
