-- One call's failure never becomes another call's default, or the end of its list.
local sd = require "stepdoku"
local t = require "suite"
local calls = require "calls"

local unpack = rawget(table, "unpack") or rawget(_G, "unpack")
local grid = sd.grid(t.EASY)
local _, MESSAGE = sd.grid("123")

t.test("every call raises a failure that it gets in place of any argument", function()
    for _, entry in ipairs(calls) do
        for kept = 0, #entry.arguments do
            local given = {entry.owner and entry.owner()}
            for i = 1, kept do given[#given + 1] = entry.arguments[i] end
            local count = #given
            given[count + 2], given[count + 3], given[count + 4] = select(2, sd.grid("123"))
            local ok, problem = pcall(entry.call, unpack(given, 1, count + 4))
            t.equal({entry.name, ok, problem}, {entry.name, false, MESSAGE})
        end
    end
end)

t.test("so it does for the failures of other libraries", function()
    t.raises("absent.txt: No such file", sd.read, io.open("absent.txt"))
    t.raises("absent/out.txt: No such file", sd.write, {grid}, io.open("absent/out.txt", "w"))
    t.raises("no save", sd.game.loads, nil, "no save")
    t.raises("no symbols", grid.with_symbols, grid, nil, "no symbols")
end)

t.test("a name or a path after nil is not taken for a message", function()
    t.raises("bad grid", sd.watch, nil, "dlx")
    t.raises("bad grid", sd.from_dimacs, nil, "v 1 0")
    t.raises("bad grids", sd.write, nil, "out.txt")
    t.raises("bad grids", sd.compare, sd.grid("123"), "dlx")
end)

t.test("a technique's failure is not taken for no step", function()
    local function technique() return sd.step("123") end
    t.raises(MESSAGE, sd.step, grid, {techniques = technique})
    t.raises(MESSAGE, sd.explain, grid, {techniques = technique})
end)

t.test("a list of grids with a hole is refused by its place", function()
    for _, call in ipairs{
        sd.solve_many, sd.rate_many, sd.shuffle, sd.compare,
        function(list) return sd.shuffle({grid, grid}, list) end,
        function(list) return sd.write(list, {write = function() end}) end,
    } do
        t.raises("hole at item 2)", call, {grid, nil, t.EASY})
        t.raises("hole at item 2)", call, {grid, nil, n = 2})
        t.raises("hole at item 2: " .. MESSAGE, call, {grid, sd.grid("123")})
    end
    t.equal(sd.solve_many{grid, grid, n = 2}.counts, {1, 1})
end)

t.test("so is any other list", function()
    local function packed(first) return {first, nil, n = 2} end
    local game, unit = sd.game(grid), grid.regions.units[1].cells
    t.raises("hole at item 2", grid.with_candidates, grid, 1, 1, packed(4))
    t.raises("hole at item 2", game.set_notes, game, 1, 1, packed(4))
    t.raises("hole at item 2", sd.step, grid, {techniques = packed("singles")})
    t.raises("hole at item 2", sd.compare, grid, packed("dlx"))
    t.raises("hole at item 2", sd.from_exact_cover, grid, packed(1))
    t.raises("hole at item 2", sd.Step, {placements = packed{1, 1, 4}})
    t.raises("hole at item 2", sd.generate, {pattern = packed{1, 1}})
    t.raises("bad row 2", grid.regions.with_units, grid.regions, packed(unit))
    t.raises("bad symbol", sd.grid, ".", {symbols = packed("a")})
end)

t.finish()
