local sd = require "stepdoku"
local t = require "suite"

local easy = sd.grid(t.EASY)

t.test("steps lead to the solution, and each one checks", function()
    local grid = easy
    while not grid.is_solved do
        local step = assert(sd.step(grid))
        t.equal({sd.check(grid, step), step.grid, tostring(step)}, {true, grid, step.text})
        grid = grid:apply(step)
    end
    t.equal(grid:line(), t.SOLVED)
    t.equal({select("#", sd.step(grid)), sd.step(grid)}, {1})
end)

t.test("a hidden single links a placed value to the cells that it blocks", function()
    local step = sd.step("23.......1......", {techniques = "hidden_single"})
    t.equal(step.placements, {t.cell(2, 1, 1)})
    t.equal(step.links, {{strong = false, source = {t.cell(3, 2, 1)}, target = {t.cell(2, 2, 1)}}})
end)

t.test("a step has its fields", function()
    local step = sd.step("4" .. "." .. t.SOLVED:sub(3), {techniques = "hidden_single"})
    t.equal({step.technique, step.assumes_unique}, {"hidden_single", false})
    t.equal({step.placements, step.eliminations}, {{t.cell(1, 2, 8)}, {}})
    t.equal({step.premises, step.cells, step.links}, {{{t.cell(1, 2, 8)}}, {t.cell(1, 2)}, {}})
    t.equal({#step.units[1].cells, type(step.rating)}, {9, "number"})
    t.contains(step.text, "r1c2")
end)

t.test("techniques are chosen by one name or a list", function()
    t.equal(sd.step(easy, {techniques = "A"}).technique, "naked_single")
    t.equal(sd.step(easy, {without = {"B"}}).technique, "naked_single")
    t.equal(sd.step(easy, {techniques = {"singles"}, without = {"A", "hidden_single"}}), nil)
    t.equal(sd.step(easy, {techniques = {}}), nil)
    local first = sd.techniques()[1]
    t.equal({first.id, first.family, first.letter}, {"hidden_single", "singles", "B"})
    assert(#first.name > 0 and #first.description > 0 and first.rating > 0)
end)

t.test("all the steps of a position, simplest first", function()
    local steps = {}
    for step in sd.steps(easy) do
        assert(sd.check(t.EASY, step) or step.assumes_unique)
        steps[#steps + 1] = step
    end
    t.equal(steps[1], sd.step(easy))
    assert(steps[1] ~= steps[2] and steps[1].rating < steps[#steps].rating)
end)

t.test("a step built by hand is checked", function()
    local function claim(value)
        return sd.Step{technique = "mine", text = "So.", premises = {{{5, 6, 4}}},
                       placements = {t.cell(5, 6, value)}}
    end
    t.equal({sd.check(easy, claim(4)), sd.check(easy, claim(5))}, {true, false})
    t.equal({claim(4).technique, claim(4).text, claim(4).units, claim(4).grid}, {"mine", "So.", {}})
    t.equal(easy:apply(claim(4)):get(5, 6), 4)
    t.equal(easy:apply(sd.Step{eliminations = {{1, 1, 5}}}):candidates(1, 1), {4})
end)

t.test("a hint points out a mistake first", function()
    local wrong = easy:place(1, 1, 5)
    local hint = sd.hint(wrong)
    t.equal({hint.technique, hint.cells, wrong:apply(hint)}, {"mistake", {t.cell(1, 1)}, easy})
    t.equal(sd.hint(easy), sd.step(easy))
    t.refused("improper", "more than one", sd.hint(t.TWO))
end)

t.test("a trace is a list of steps", function()
    local trace, grid, count = sd.explain(easy), easy, 0
    for i = 1, #trace do
        t.equal(trace:grid_at(i), grid)
        grid, count = grid:apply(trace[i]), i
    end
    t.equal({#trace, trace:grid_at(#trace + 1), trace.solution}, {count, grid, grid})
    t.equal({trace.status, trace.guesses, trace.puzzle}, {"unique", 0, easy})
    t.equal({trace.solutions, trace.counts}, {{grid}, {hidden_single = count}})
    t.equal({trace[0], trace[-1], trace[1.5], trace[count + 1], trace["1"]}, {})
    t.contains(tostring(trace), trace[1].text:sub(1, 20))
end)

t.test("explain takes a path", function()
    local hard = sd.examples().hard
    t.equal(#sd.explain(hard, {path = "plain"}), 60)
    t.equal({#sd.explain(hard), #sd.explain(hard, {path = "needed"})}, {58, 58})
    t.equal(#sd.explain(hard, {path = "short"}), 57)
    t.contains(select(2, pcall(sd.explain, hard, {path = "long"})), "use plain, needed or short")
end)

t.test("the options of explain steer its guesses", function()
    local function first_guess(options)
        return sd.explain(sd.Grid.empty(), options)[1].placements[1].value
    end
    t.equal({first_guess(), first_guess{order = "descending"}}, {1, 9})
    t.equal(sd.explain(t.TWO, {guess = false}).status, "stuck")
    t.equal(sd.explain(t.TWO, {verify = false}).status, "unverified")
    t.equal(sd.explain(sd.Grid.empty(), {max_guesses = 2}).guesses, 2)
    local function shuffled(seed)
        return sd.explain(sd.Grid.empty(), {order = "random", seed = seed})
    end
    t.equal({shuffled(1) == shuffled(1), shuffled(1) == shuffled(2)}, {true, false})
end)

t.test("steps and traces go through JSON", function()
    local trace = sd.explain(t.TWO)
    t.equal(sd.Trace.from_json(trace:to_json()), trace)
    t.equal(sd.Step.from_json(trace[1]:to_json()), trace[1])
    t.refused("parse", "", sd.Trace.from_json(trace:to_json():sub(1, -20)))
    t.refused("parse", "", sd.Step.from_json("{}"))
end)

t.test("links have a source and a target", function()
    local links = '"links":[{"strong":true,"source":[[0,0,4]],"target":[[0,1,4],[0,3,4]]}]'
    local json = sd.step(easy):to_json():gsub('"links":%b[]', links)
    t.equal(assert(sd.Step.from_json(json)).links, {
        {strong = true, source = {t.cell(1, 1, 4)}, target = {t.cell(1, 2, 4), t.cell(1, 4, 4)}},
    })
end)

t.test("the examples are proper puzzles", function()
    local examples = sd.examples()
    assert(examples.easy and examples.jigsaw and examples["16x16"])
    for _, grid in pairs(examples) do
        t.equal(sd.solve(grid).status, "unique")
    end
end)

t.finish()
