-- Results that are tables compare by their contents, and print as text.
local sd = require "stepdoku"
local t = require "suite"

local grid, hard = sd.grid(t.EASY), sd.examples().hard

local function first_links()
    local trace = sd.explain(hard, {techniques = {"singles", "aic"}})
    for i = 1, #trace do
        if trace[i].links[2] then return trace[i].links end
    end
end

local function event(number)
    local next_event = sd.watch(grid)
    for _ = 2, number do next_event() end
    return next_event()
end

-- Each makes a fresh value, which differs between the numbers 1 and 2.
local MAKERS = {
    BatchResult = function(i) return sd.solve_many{({grid, hard})[i]} end,
    Candidate = function(i) return sd.to_exact_cover(grid).candidates[i] end,
    Cell = function(i) return grid.regions:peers(1, 1)[i] end,
    Event = event,
    Record = function(i) return sd.read{text = ({grid, hard})[i]:line(), columns = true}() end,
    ExactCover = function(i) return sd.to_exact_cover(({grid, hard})[i]) end,
    Hint = function(i) return sd.game(({grid, hard})[i]):hint() end,
    Link = function(i) return first_links()[i] end,
    Rating = function(i) return sd.rate(({grid, hard})[i]) end,
    Technique = function(i) return sd.techniques()[i] end,
    Unit = function(i) return grid.regions.units[i] end,
}

for name, make in pairs(MAKERS) do
    t.test(name .. " compares by its contents", function()
        assert(make(1) == make(1) and make(1) ~= make(2))
        local longer, copy = make(1), {}
        for key, value in pairs(longer) do copy[key] = value end
        longer.remark = "mine"
        assert(longer ~= make(1) and make(1) ~= longer)
        assert(make(1) ~= copy and copy ~= make(1) and make(1) ~= grid)
    end)
end

t.test("each prints as text", function()
    local hint, row = MAKERS.Hint(1), sd.compare(grid, "dlx")[1]
    t.equal({tostring(hint), tostring(event(1))}, {hint.text, "Try 4 in r1c1: choice 1 of 2."})
    t.equal(tostring(sd.rate(grid)), ("easy (%.1f)"):format(sd.rate(grid).score))
    t.equal(tostring(sd.rate(t.SOLVED)), "easy (0.0)")
    t.equal({tostring(MAKERS.Cell(1)), tostring(MAKERS.Candidate(1))}, {"r1c2", "4 in r1c1"})
    t.equal({tostring(MAKERS.Unit(2)), tostring(MAKERS.Technique(1))},
            {"row 2", sd.techniques()[1].name})
    t.equal(tostring(row), ("puzzle 1, dlx: solved, %d nodes"):format(row.nodes))
    t.equal(tostring(sd.solve_many{grid, hard}), "2 results")
    t.equal(tostring(sd.to_exact_cover(sd.grid.empty(4))), "64 rows, 64 columns")
    local link = MAKERS.Link(1)
    link.source, link.target = {MAKERS.Candidate(1), MAKERS.Candidate(2)}, {MAKERS.Candidate(3)}
    t.equal(tostring(link), "from 4 in r1c1, 5 in r1c1 to 4 in r1c2")
end)

t.test("the parts of a hint and of a step are such tables too", function()
    local game = sd.game(grid)
    local hint = game:hint()
    assert(hint.placement == hint.steps[#hint.steps].placements[1])
    game:place(1, 1, 5)
    assert(game:hint().mistake == game:mistakes()[1] and game:hint() ~= hint)
end)

t.test("a table that its user has changed crashes nothing", function()
    local cell, other = MAKERS.Cell(1), MAKERS.Cell(1)
    cell.row, other.row = cell, other
    t.raises("nested too deeply", tostring, cell)
    t.raises("nested too deeply", function() return cell == other end)
    local rating = sd.rate(grid)
    rating.level, rating.score = nil, "high"
    t.equal(tostring(rating), "nil (0.0)")
end)

t.finish()
