local sd = require "stepdoku"
local t = require "suite"

t.test("every search ends at the solution", function()
    for _, algorithm in ipairs(sd.algorithms()) do
        local last
        for event in sd.watch(t.EASY, algorithm) do last = event end
        t.equal({last.kind, last.puzzle:line(), last.solution:line()}, {"solved", t.EASY, t.SOLVED})
    end
    t.equal(sd.watch(t.EASY)().text, "Try 4 in r1c1: choice 1 of 2.")
end)

t.test("compare takes one grid and one algorithm too", function()
    local rows = sd.compare(t.NONE, "dlx")
    t.equal({#rows, rows[1].status}, {1, "none"})
end)

t.test("bad data is refused", function()
    t.raises("clash", sd.watch, t.CLASH)
    t.refused("conflict", "clash", sd.compare{t.EASY, t.CLASH})
    t.refused("parse", "", sd.to_dimacs("123"))
    t.refused("parse", "", sd.to_exact_cover("123"))
    t.refused("improper", "no solution", sd.from_dimacs(t.EASY, "UNSAT"))
    t.refused("parse", "names row 0", sd.from_exact_cover(t.EASY, {0}))
    t.refused("limit", "timeout", sd.to_dimacs(sd.Grid.empty(64), {timeout = 0.01}))
end)

t.test("misuse raises", function()
    t.raises("forward_checking", sd.watch, t.EASY, "magic")
    t.raises("algorithm", sd.compare, t.EASY, {1})
    t.raises("max_nodes", sd.compare, t.EASY, nil, {max_nodes = -1})
    t.raises("model", sd.from_dimacs, t.EASY, {1.5})
    t.raises("rows", sd.from_exact_cover, t.EASY)
end)

-- A naked single, as a student would write it.
local function lone_value(grid)
    for row = 1, grid.size do
        for col = 1, grid.size do
            local values = grid:candidates(row, col)
            if #values == 1 then
                local found = {t.cell(row, col, values[1])}
                return sd.Step{technique = "lone", premises = {found}, placements = found}
            end
        end
    end
end

t.test("a function is a technique", function()
    local step = sd.step(t.EASY, {techniques = lone_value})
    t.equal({step.text, step.grid:line()}, {"lone: Place 4 in r5c6.", t.EASY})
    t.equal(sd.step(t.EASY, {techniques = {lone_value, "B"}}).technique, "hidden_single")
    local trace = sd.explain(t.EASY, {techniques = {function() end, lone_value}})
    t.equal({trace.status, trace.counts}, {"unique", {lone = 49}})
    local count = 0
    for _ in sd.steps(t.EASY, {techniques = {lone_value, lone_value}}) do count = count + 1 end
    t.equal(count, 2)
end)

t.test("a job keeps its functions, and lets them go", function()
    local watcher = setmetatable({}, {__mode = "v"})
    local function start()
        local calls = 0
        watcher[1] = function(grid) calls = calls + 1; return lone_value(grid) end
        return sd.job("explain", t.EASY, {techniques = watcher[1]})
    end
    local jobs = {start()}
    while not jobs[1]:run(0) do collectgarbage() end
    t.equal(jobs[1]:result().solution:line(), t.SOLVED)
    jobs[1] = nil
    for _ = 1, 4 do collectgarbage() end
    t.equal(watcher[1], nil)
end)

t.test("a faulty technique is reported", function()
    local function giving(value) return {techniques = function() return value end} end
    local wrong = sd.Step{premises = {{t.cell(1, 1, 5)}}, placements = {t.cell(1, 1, 5)}}
    t.refused("move", "proof does not hold", sd.explain(t.EASY, giving(wrong)))
    t.raises("a Step or nil", sd.step, t.EASY, giving(42))
    t.raises("oops", sd.explain, t.EASY, {techniques = function() error("oops") end})
    t.raises("string expected", sd.step, t.EASY, {without = lone_value})
end)

t.finish()
