local sd = require "stepdoku"
local t = require "suite"

local SMALL = "12.." .. "..1." .. ".1.." .. "...3"
local easy = sd.grid(t.EASY)

t.test("a grid has its fields, and counts from 1", function()
    t.equal({easy.size, easy.is_solved, easy:line()}, {9, false, t.EASY})
    t.equal({easy:get(1, 1), easy:get(1, 3), easy:get(9, 7)}, {0, 3, 3})
    t.equal({easy:is_given(1, 1), easy:is_given(1, 3)}, {false, true})
    t.equal({easy:candidates(1, 1), easy:candidates(1, 3)}, {{4, 5}, {}})
    t.equal(easy.regions, sd.regions.boxes(3, 3))
    t.equal(sd.grid(SMALL).symbols, {"1", "2", "3", "4"})
    t.equal(sd.grid(t.SOLVED).is_solved, true)
    t.equal(easy.no_such_field, nil)
end)

t.test("every kind of list reads as the same grid", function()
    for _, source in ipairs{
        {{1, 2, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 3.0}},
        {{1, 2, false, false}, {false, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 3}},
        {{1, 2}, {nil, nil, 1}, {nil, 1}, {[4] = 3}},
        {{"1", "2", "", "."}, {" ", 0, 1, false}, {0, "1", 0, 0}, {0, 0, 0, "3"}},
        {1, 2, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 3},
        {"1", "2", "", "", "", "", "1", "", "", "1", "", "", "", "", "", "3", n = 16},
        {"12..", "..1.", ".1..", "...3"},
    } do
        t.equal(assert(sd.grid(source)):line(), SMALL)
    end
end)

t.test("a flat list with holes needs a known length", function()
    t.equal(sd.grid({[2] = 1}, {regions = "4x4"}):line(), ".1" .. ("."):rep(14))
    t.equal(sd.grid{[81] = 5}:get(9, 9), 5)
    t.refused("parse", "holes", sd.grid{[64] = 5})
end)

t.test("a flat list of strings may hold numbers above 9", function()
    local cells = {}
    for i = 1, 256 do cells[i] = i <= 16 and tostring(i) or "" end
    t.equal(sd.grid(cells):get(1, 16), 16)
end)

t.test("text forms read back", function()
    t.equal(sd.grid(tostring(easy)), easy)
    t.equal(sd.grid(easy:tolist()), easy)
    local played = easy:place(1, 1, 4):eliminate(1, 2, 5):with_symbols("abcdefghi")
    local copy = sd.grid(played:dumps())
    t.equal({copy, copy:dumps(), copy:is_given(1, 1)}, {played, played:dumps(), false})
end)

t.test("a grid can be dressed again", function()
    local dressed = sd.grid(sd.grid(SMALL), {regions = sd.regions.latin(4), symbols = "WORD"})
    t.equal({dressed:line(), dressed.regions}, {"WO....W..W.....R", sd.regions.latin(4)})
    t.equal(dressed:with_symbols(nil):line(), SMALL)
    t.equal(dressed:with_symbols{"α", "β", 10, "δ"}.symbols, {"α", "β", "10", "δ"})
    t.equal(sd.grid("b..a............", {symbols = {"a", "b", "c", "d"}}):get(1, 1), 2)
end)

t.test("an empty grid takes a size, regions, both or neither", function()
    t.equal(sd.Grid.empty():line(), ("."):rep(81))
    t.equal({sd.Grid.empty(6).size, sd.grid.empty{size = 64}.size}, {6, 64})
    t.equal(sd.Grid.empty{regions = "jigsaw_5x5"}.size, 5)
    t.equal(sd.Grid.empty(7, {regions = sd.regions.latin(7)}).size, 7)
    t.refused("region", "7", sd.Grid.empty(7))
    t.refused("region", "64", sd.Grid.empty(65))
end)

t.test("moves return new grids", function()
    local placed = easy:place(1, 1, 4)
    t.equal({placed:get(1, 1), easy:get(1, 1), placed == easy}, {4, 0, false})
    t.equal({placed:clear(1, 1), placed:puzzle()}, {easy, easy})
    t.equal(easy:eliminate(1, 1, 4):candidates(1, 1), {5})
    t.equal(easy:eliminate(1, 1, 4):with_candidates(1, 1, {4, 5}), easy)
end)

t.test("all 64 candidates are listed", function()
    local candidates = sd.Grid.empty(64):candidates(64, 64)
    t.equal({#candidates, candidates[64]}, {64, 64})
end)

t.test("with_given and without_given change the puzzle", function()
    local more = easy:with_given(1, 1, 4)
    t.equal({more:puzzle(), more:is_given(1, 1)}, {easy:place(1, 1, 4), true})
    t.equal(more:without_given(1, 1), easy)
    t.equal(t.refused("move", "entry", easy:place(1, 1, 4):without_given(1, 1)), {t.cell(1, 1)})
    local entered = sd.Grid.empty(4):place(1, 1, 4)
    t.refused("improper", "with_given", sd.hint(entered))
    t.refused("improper", "with_given", sd.game(entered))
end)

t.test("a move cannot change a given", function()
    t.equal(t.refused("move", "r1c3", easy:place(1, 3, 4)), {t.cell(1, 3)})
    t.refused("move", "r1c3", easy:clear(1, 3))
end)

t.test("a grid may hold clashes", function()
    t.equal(easy:conflicts(), {})
    t.equal(sd.grid(t.CLASH):conflicts(), {{t.cell(1, 1), t.cell(1, 2)}})
end)

t.test("bad data is returned, with its place", function()
    t.refused("parse", "80", sd.grid(t.EASY:sub(2)))
    t.refused("parse", "r1c2", sd.grid("1\0" .. t.EASY:sub(3)))
    t.refused("parse", "no cells", sd.grid{})
    t.refused("parse", "row 2", sd.grid{{1, 2, 0, 0}, {0, 0, 1}, {0, 1, 0, 0}, {0, 0, 0, 3}})
    t.refused("parse", "too long", sd.grid{[2^40] = 1})
    for _, value in ipairs{5, -1, 257, 2^32 + 1, -2^63, 1.5, 2^64, 0 / 0} do
        t.refused("parse", "holds", sd.grid{value, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
    end
end)

t.test("a grid equals no other kind of thing", function()
    t.equal({easy == easy.regions, easy == io.stdout, easy == t.EASY}, {false, false, false})
end)

t.finish()
