-- Every public function gets odd values. An error is right; a crash or a wrong answer is not.
local sd = require "stepdoku"
local t = require "suite"
local calls = require "calls"

-- Some of the values are paths to `read` and `write`, so this host has no files.
rawset(io, "open", function(path) return nil, path .. ": no such file" end)

local function finalised(object)
    getmetatable(object).__gc(object)
    return object
end

local cycle = {}
cycle[1] = cycle

local NIL = {}
local ODD = {
    NIL, true, false, 0, -1, 65, 0.5, 2^31, 2^53, 2^63, -2^63, 1e300, 0 / 0, 1 / 0, -1 / 0,
    t.LARGEST_EXACT_INTEGER, "", " ", "\0", "4x4\0", "\255", "%s%n", ("é"):rep(300),
    {}, {{}}, {false}, {"\0"}, {2^40}, {[2^30] = 1}, {[0] = 1}, {1, 2}, {2, 1}, {1, nil, 3},
    {{1, 1}}, {{1, 1, 99}}, {{{1, 1, 9}}}, {row = 1}, {grid = 1}, {placement = {}}, cycle,
    setmetatable({}, {__index = function() error("from a metamethod") end}),
    function() return 1 end, coroutine.create(function() end), sd, sd.Grid,
    sd.Grid.empty(1), sd.regions.latin(3), sd.step(t.EASY),
    finalised(sd.grid(t.EASY)), finalised(sd.regions.latin(4)), finalised(sd.step(t.EASY)),
    finalised(sd.game(t.EASY)), {finalised(sd.grid(t.EASY))},
}
for _, name in ipairs{"Game", "Grid", "Job", "Regions", "Result", "Step", "Trace"} do
    ODD[#ODD + 1] = calls.owners[name]()
end

local function copy(items)
    local new = {}
    for key, item in pairs(items) do new[key] = item end
    return new
end

-- A place is an argument's number or an option's name.
local function changed(entry, options, changes)
    local given, last = copy(entry.arguments), #entry.arguments
    if #options > 0 then given[last] = copy(given[last]) end
    for _, name in ipairs(options) do
        if name == "timeout" then given[last].timeout = 0.01 end
        if changes[name] ~= nil and changes[name] ~= NIL then given[last][name] = changes[name] end
    end
    for place = 1, last do
        if changes[place] == NIL then
            given[place] = nil
        elseif changes[place] ~= nil then
            given[place] = changes[place]
        end
    end
    return given
end

local function check_outcome(ok, value, message, kind)
    if not ok then
        assert(type(value) == "string", tostring(value))
        assert(not value:find("out of memory") and not value:find("not enough memory"), value)
    elseif value == nil and message ~= nil then
        assert(type(message) == "string" and type(kind) == "string")
    else
        tostring(value)
    end
end

local seed = 1
local function choose(items) -- the same in every Lua
    seed = (seed * 75 + 74) % 65537
    return items[seed % #items + 1]
end

for _, entry in ipairs(calls) do
    t.test(entry.name .. " takes odd values", function()
        local _, problem = calls.make(entry)
        assert(type(problem) ~= "string", problem)
        local options = calls.options_of(entry)
        local places = copy(options)
        for place = 1, #entry.arguments do places[#places + 1] = place end
        local function try(changes)
            -- Without its options a call has no timeout, and a large one takes long.
            if entry.name:find("generate") and changes[2] ~= nil then changes[1] = nil end
            check_outcome(pcall(calls.make, entry, changed(entry, options, changes)))
        end
        for _, odd in ipairs(ODD) do
            for _, place in ipairs(places) do try{[place] = odd} end
            if #places > 1 then try{[choose(places)] = odd, [choose(places)] = choose(ODD)} end
            if entry.owner and getmetatable(odd) ~= getmetatable(entry.owner()) then
                t.raises("expected", entry.call, odd)
            end
        end
    end)
end

local function is_refused(ok, value, message)
    return not ok or (value == nil and message ~= nil)
end

t.test("no cell, value or size wraps or rounds into a valid one", function()
    local refused = 0
    for _, entry in ipairs(calls) do
        for place, usual in ipairs(entry.arguments) do
            local is_bounded = entry.name ~= "generate_many" and entry.name ~= "Job:run"
            if type(usual) == "number" and is_bounded then
                for _, offset in ipairs{256, -256, 65536, 2^32, -2^32, 2^64, 0.5} do
                    local given = changed(entry, {}, {[place] = usual + offset})
                    assert(is_refused(pcall(calls.make, entry, given)), entry.name)
                    refused = refused + 1
                end
            end
        end
    end
    assert(refused > 200)
    for _, wrong in ipairs{257, -255, 65537, 2^32 + 1, 1.5} do
        local rows = calls.owners.Grid():tolist()
        rows[1][1] = wrong
        t.refused("parse", "", sd.grid(rows))
        t.equal(sd.solve_many({rows}, {regions = "4x4"}).counts, {-1})
    end
end)

t.test("a zero byte ends no name, seed or path", function()
    local grid = calls.owners.Grid()
    assert(is_refused(pcall(sd.Regions.template, "4x4\0x")))
    assert(is_refused(pcall(sd.grid, grid, {regions = "4x4\0x"})))
    t.raises("job", sd.job, "solve\0x", grid)
    t.raises("dlx", sd.watch, grid, "dlx\0x")
    t.raises("saved", grid.to_text, grid, "saved\0x")
    t.raises("all", sd.step, grid, {techniques = "all\0x"})
    t.raises("zero byte", sd.read, "a\0b")
    t.raises("zero byte", sd.write, {grid}, "a\0b")
    assert(sd.generate{seed = "a\0b"} ~= sd.generate{seed = "a\0c"})
end)

t.test("a step from another grid proves nothing false", function()
    local grids, held = {}, 0
    for i, layout in ipairs{"4x4", "4x4", "6x6", "9x9", "9x9", "jigsaw_9x9"} do
        grids[i] = sd.generate{regions = layout, seed = i}
    end
    for _, grid in ipairs(grids) do
        local solution = sd.solve(grid).solution
        for _, other in ipairs(grids) do
            for step in sd.steps(other, {techniques = "singles"}) do
                local at = step.placements[1]
                local ok, after = pcall(grid.apply, grid, step)
                assert(not (ok and after) or after:puzzle() == grid)
                if sd.check(grid, step) then
                    t.equal(solution:get(at.row, at.col), at.value)
                    held = held + 1
                end
            end
        end
    end
    assert(held > 0)
end)

t.finish()
