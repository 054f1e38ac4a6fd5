local sd = require "stepdoku"
local t = require "suite"

local boxes = sd.Regions.boxes(2, 2)

t.test("labels come as text, lines, rows or a flat list", function()
    for _, labels in ipairs{
        "AABBAABBCCDDCCDD",
        "éé##\néé##\nxxyy\nxxyy",
        {"AABB", "AABB", "CCDD", "CCDD"},
        {{0, 0, 1, 1}, {0, 0, 1, 1.0}, {"ten", "ten", 3, 3}, {"ten", "ten", 3, 3}},
        {1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4},
        tostring(boxes),
    } do
        t.equal(assert(sd.regions(labels)), boxes)
        t.equal(sd.Grid.empty{regions = labels}.regions, boxes)
    end
end)

t.test("units, regions and peers count from 1", function()
    local cells = {t.cell(1, 3), t.cell(1, 4), t.cell(2, 3), t.cell(2, 4)}
    t.equal({boxes.size, #boxes.units, boxes.units[1].index}, {4, 12, 1})
    t.equal(boxes.units[10], {kind = "region", index = 2, cells = cells})
    t.equal({boxes:region_of(1, 1), boxes:region_of(4, 4)}, {1, 4})
    t.equal(sd.regions.latin(2):region_of(1, 1), nil)
    t.equal(sd.regions.latin(2):peers(1, 1), {t.cell(1, 2), t.cell(2, 1)})
end)

t.test("extra units take cells in either form", function()
    local diagonal = {t.cell(1, 1), t.cell(2, 2), t.cell(3, 3), t.cell(4, 4)}
    local extended = boxes:with_units{{{1, 1}, {2, 2}, {3, 3}, {4, 4}}}
    t.equal(extended.units[13], {kind = "extra", index = 1, cells = diagonal})
    t.equal({boxes:with_units{diagonal}, boxes:with_units{}}, {extended, boxes})
    assert(extended ~= boxes)
end)

t.test("every template's name will do for regions", function()
    local names = sd.Regions.templates()
    assert(#names > 20)
    for _, name in ipairs(names) do
        t.equal(sd.Grid.empty{regions = name}.regions, sd.Regions.template(name))
    end
end)

t.test("a call that makes a layout raises, where nil would give plain boxes", function()
    t.raises("region", function()
        return sd.grid(t.EASY, {regions = sd.regions("AAABAABBCCDDCCDD")})
    end)
    t.raises("region", sd.regions, {"AAAB", "AABB", "CCDD", "CCDD"})
    t.raises("no template 'diagonl'", sd.regions.template, "diagonl")
    t.raises("extra unit 1 has 2 cells", boxes.with_units, boxes, {{{1, 1}, {2, 2}}})
    t.raises("too long", boxes.with_units, boxes, {{[2^30] = {1, 1}}})
    t.raises("64", sd.regions.latin, 2^32 + 4)
    t.raises("64", sd.regions.boxes, 2^32, 2^32)
    t.raises("too large", sd.regions.jigsaw, 65)
    t.raises("timeout", sd.regions.jigsaw, 36, {timeout = 0})
end)

t.test("so does a job that makes a layout", function()
    t.raises("too large", sd.job, "jigsaw", 65)
    local job = sd.job("jigsaw", 36, {timeout = 0})
    t.raises("not finished", job.result, job)
    job:run()
    t.raises("timeout", job.result, job)
    job:cancel()
    t.raises("cancelled", job.result, job)
end)

t.test("a grid with a bad layout is bad data", function()
    t.refused("region", "no template 'diagonl'", sd.grid(t.EASY, {regions = "diagonl"}))
    t.refused("region", "region", sd.Grid.empty{regions = "AAAB\nAABB\nCCDD\nCCDD"})
end)

t.finish()
