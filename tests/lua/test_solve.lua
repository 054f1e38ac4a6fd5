local sd = require "stepdoku"
local t = require "suite"

local EMPTY = ("."):rep(81)

t.test("a proper puzzle has one solution", function()
    local result = sd.solve(t.EASY)
    t.equal({result.status, result.solution:line()}, {"unique", t.SOLVED})
    t.equal({result.puzzle, result.solutions}, {sd.grid(t.EASY), {result.solution}})
    t.equal({result == sd.solve(t.EASY), result == sd.solve(t.TWO)}, {true, false})
    t.contains(tostring(result), tostring(result.solution))
    t.equal(sd.solve(t.EASY, {verify = false}).status, "unverified")
end)

t.test("entries and eliminations are honoured", function()
    local result = sd.solve(sd.grid(t.EASY):eliminate(1, 1, 4))
    t.equal({result.status, result.solutions, result.solution}, {"none", {}})
end)

t.test("inputs that broke other programs", function()
    for puzzle, count in pairs{
        [t.TWO] = 2,
        [t.NONE] = 0,
        ["........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"] = 26,
        ["........2.2..5.8.1......3..7.4.9........8541...5.37...18....9....7..9...2...4..58"] = 1,
        [".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."] = 0,
    } do
        local status = ({[0] = "none", "unique"})[count] or "multiple"
        t.equal({sd.count(puzzle), sd.solve(puzzle).status}, {count, status})
        t.equal({#sd.solve(puzzle).solutions, sd.explain(puzzle).status},
                {math.min(count, 2), status})
    end
    t.equal({sd.solve(EMPTY).status, sd.count(EMPTY, {limit = 1000})}, {"multiple", 1000})
    for _, name in ipairs{"solve", "count", "step", "hint", "explain"} do
        local cells = t.refused("conflict", "r1c1 and r1c2", sd[name](t.CLASH))
        t.equal(cells, {t.cell(1, 1), t.cell(1, 2)})
    end
end)

t.test("solutions come one by one, and each once", function()
    local seen, count = {}, 0
    for solution in sd.solutions(sd.Grid.empty(4)) do
        assert(solution.is_solved and not seen[solution:line()])
        seen[solution:line()], count = true, count + 1
    end
    t.equal(count, 288)
    local next_solution = sd.solutions(t.EASY)
    t.equal({next_solution():line(), next_solution(), next_solution()}, {t.SOLVED})
end)

t.test("a timeout is never taken for an answer", function()
    t.refused("limit", "timeout", sd.count(EMPTY, {timeout = 0.01}))
    t.refused("limit", "timeout", sd.generate{size = 25, timeout = 0})
    t.equal(sd.solve(sd.Grid.empty(64), {timeout = 0}).status, "limit")
    t.equal(sd.explain(sd.Grid.empty(36), {timeout = 0}).status, "limit")
    t.equal(sd.solve(t.EASY, {timeout = math.huge}).status, "unique")
end)

t.test("an iterator's timeout raises, in a loop or not", function()
    t.raises("timeout", function()
        for solution in sd.solutions(EMPTY, {timeout = 0.001}) do assert(solution) end
    end)
    t.raises("timeout", (sd.solutions(sd.Grid.empty(64), {timeout = 0})))
end)

t.test("a call that makes an iterator raises for bad data", function()
    for _, iterate in ipairs{sd.solutions, sd.steps, sd.watch} do
        t.raises("found 3 cells", iterate, "123")
        t.raises("clash", function() for item in iterate(t.CLASH) do assert(item) end end)
    end
end)

t.test("a batch answers for every item", function()
    local lettered = sd.grid(t.EASY):with_symbols("abcdefghi")
    local batch = sd.solve_many{
        "junk", t.EASY, t.TWO, t.NONE, t.CLASH, ("."):rep(16), sd.Grid.empty(4), false, {print},
        lettered, lettered:tolist(),
    }
    t.equal(batch.counts, {-1, 1, 2, 0, -1, -1, -1, -1, -1, 1, 1})
    for i, count in ipairs(batch.counts) do
        t.equal(batch.solutions[i] and batch.solutions[i].is_solved, count > 0)
    end
    t.equal({batch.solutions[2]:line(), batch.solutions[2]:puzzle():line()}, {t.SOLVED, t.EASY})
    t.equal({batch.solutions[10].symbols, lettered.is_solved}, {lettered.symbols, false})
    t.equal(sd.solve_many{}, {solutions = {}, counts = {}})
    t.equal(sd.solve_many({t.TWO}, {verify = false}).counts, {1})
end)

t.test("a batch honours eliminations and layouts", function()
    local grid, windoku = sd.grid(t.EASY), sd.generate{regions = "windoku", seed = 1}
    local batch = sd.solve_many{
        grid, grid:eliminate(1, 1, 4), grid:eliminate(1, 1, 5):dumps(), windoku, windoku:dumps(),
        grid:eliminate(1, 1, 5):place(1, 2, 3),
    }
    t.equal(batch.counts, {1, 0, 1, 1, 1, -1})
    t.equal(batch.solutions[5], sd.solve(windoku).solution)
    local line = windoku:line()
    t.equal(sd.solve_many{line}.counts, {2})
    t.equal(sd.solve_many{windoku, line, t.EASY}.counts, {1, 2, 1})
    t.equal(sd.solve_many({line, sd.grid(line)}, {regions = "windoku"}).counts, {1, 1})
end)

t.test("a batch has one timeout", function()
    t.refused("limit", "timeout", sd.solve_many({sd.Grid.empty(64)}, {timeout = 0}))
    local apart = sd.Grid.empty(64):eliminate(1, 1, 5)
    t.refused("limit", "timeout", sd.solve_many({apart}, {timeout = 0}))
end)

t.finish()
