local sd = require "stepdoku"
local t = require "suite"

local grid = sd.grid(t.EASY)
local game = grid:place(1, 1, 4):eliminate(1, 2, 7)
local jigsaw = sd.generate{regions = "jigsaw_9x9", seed = 1}

local function collect(...)
    local items = {}
    for item in ... do items[#items + 1] = item end
    return items
end

local function with_path(body)
    local path = os.tmpname()
    body(path)
    os.remove(path)
end

local function contents(path)
    local file = assert(io.open(path, "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

t.test("each format reads back from a file", function()
    local grids = {grid, sd.generate{seed = 1}, sd.generate{seed = 2}}
    assert(#sd.formats() > 15)
    with_path(function(path)
        for _, format in ipairs(sd.formats()) do
            assert(sd.write(grids, path, {format = format}))
            t.equal(collect(sd.read(path)), grids)
            t.equal(sd.grid(grid:to_text(format)), grid)
        end
        assert(sd.write({game, jigsaw, t.EASY}, path))
        t.equal(collect(sd.read(path)), {game, jigsaw, grid})
        assert(sd.write({game}, path .. ".ss"))
        t.equal(contents(path .. ".ss"), game:to_text("ss") .. "\n")
        os.remove(path .. ".ss")
    end)
end)

t.test("a refusal leaves the old file whole", function()
    with_path(function(path)
        assert(sd.write({grid}, path))
        t.refused("format", "puzzle 2: the sdm format cannot hold this 9x9 grid's regions",
                  sd.write({grid, jigsaw}, path, {format = "sdm"}))
        t.refused("parse", "puzzle 1: found 3 cells", sd.write({"123"}, path))
        t.equal(contents(path), t.EASY .. "\n")
        t.refused("file", path, sd.write({grid}, path .. "/below"))
    end)
    t.refused("format", "entries", game:to_text("line"))
end)

t.test("bad records raise, or go to the handler", function()
    local text = t.EASY .. "\n" .. t.EASY:sub(2) .. "\n" .. t.SOLVED .. " # done\n"
    t.raises("line 2: found 80 cells", function() collect(sd.read{text = text}) end)
    local bad = {}
    local records = collect(sd.read{
        text = text, columns = true, on_error = function(_, line) bad[#bad + 1] = line end,
    })
    t.equal(bad, {2})
    t.equal(records[2], {grid = sd.grid(t.SOLVED), line = 3, columns = {comment = "done"}})
    local out = {write = function(self, piece) self[#self + 1] = piece end}
    assert(sd.write(records, out))
    t.equal(table.concat(out), t.EASY .. "\n" .. t.SOLVED .. "\n")
end)

t.test("a source that cannot be read raises, as in io.lines", function()
    t.raises("absent.txt: No such file", function() collect(sd.read "absent.txt") end)
    t.raises("no template 'diagonl'", sd.read, {text = t.EASY, regions = "diagonl"})
    t.raises("is there twice", sd.read, {text = t.EASY, symbols = "aabc"})
end)

t.test("an endless source is read as it is asked for", function()
    local piece = grid:to_text("euler") .. "\n"
    local next_grid = sd.read({read = function() return piece end}, {regions = "diagonal"})
    for _ = 1, 2000 do
        t.equal(next_grid(), sd.grid(t.EASY, {regions = "diagonal"}))
    end
end)

t.test("text that is not UTF-8 is refused as that", function()
    local wide = "\255\254" .. (t.EASY .. "\r\n"):gsub(".", "%0\0")
    t.raises("line 1 is not UTF-8, but UTF-16", function() collect(sd.read{text = wide}) end)
    t.refused("parse", "line 1 is not UTF-8", sd.grid(wide))
    local titled = "Caf\233\n" .. t.EASY
    t.equal(collect(sd.read{text = titled}), {grid})
    t.raises("line 1 is not UTF-8", function() collect(sd.read{text = titled, columns = true}) end)
end)

t.test("a suffix that promises another format is refused", function()
    for _, suffix in ipairs{"gif", "tex", "xlsx", "pdf", "ipuz", "jsonl", "xml", "gz"} do
        t.raises("no format is written as ." .. suffix,
            sd.write, {grid}, "absent/a." .. suffix:upper())
    end
end)

t.test("shuffled puzzles keep their solutions and their canonical form", function()
    local puzzles, solutions = sd.shuffle({grid, t.EASY}, {t.SOLVED, t.SOLVED}, {seed = 1})
    assert(puzzles[1] ~= puzzles[2])
    for i, puzzle in ipairs(puzzles) do
        t.equal(sd.solve(puzzle).solution, solutions[i])
        t.equal(sd.canonical(puzzle), sd.canonical(t.EASY))
    end
    local least, answer = sd.canonical(grid, t.SOLVED)
    t.equal({least, answer}, {sd.canonical(grid), sd.solve(least).solution})
    t.equal(sd.shuffle({grid}, {seed = 1, start = 1}), {puzzles[2]})
    t.refused("format", "puzzle 1: its eliminations", sd.shuffle{game})
    t.refused("parse", "solution 1: ", sd.shuffle({grid}, {"?"}))
    t.refused("region", "only a classic 9x9", sd.canonical(jigsaw))
end)

t.test("misuse raises", function()
    t.raises("bad source", sd.read, 42)
    t.raises("bad source", sd.read, "a.txt", {text = ""})
    t.raises("bad on_error", sd.read, {text = "", on_error = "skip"})
    t.raises("unknown format 'word'", sd.read, {text = "", format = "word"})
    t.raises("unknown format 'word'", sd.write, {}, io.stdout, {format = "word"})
    t.raises("bad target", sd.write, {grid})
    t.raises("as many solutions", sd.shuffle, {grid}, {})
end)

t.finish()
