-- Sudoku in a terminal.
local sd = require "stepdoku"

local USAGE = [[
Usage: lua terminal.lua [LAYOUT] [LEVEL] [SEED]
LAYOUT is a template, such as 6x6, windoku or jigsaw_9x9.
LEVEL is easy, medium, hard, expert or extreme.]]

local HELP = [[
ROW COL VALUE  write a value, or 0 to erase     note ROW COL VALUE  toggle a note
hint           again for more, then to take it  notes               list the notes
undo, redo     step through your moves          check, rewind       find, or undo, mistakes
save FILE      save the game                    load FILE, quit]]

local LEVELS = {easy = true, medium = true, hard = true, expert = true, extreme = true}

local function generate(arguments)
    local words, level = {}, nil
    for _, word in ipairs(arguments) do
        if LEVELS[word] and not level then
            level, words[1] = word, words[1] or "9x9"
        else
            words[#words + 1] = word
        end
    end
    if #words > 2 then return nil, "too many arguments" end
    return sd.generate{regions = words[1], seed = words[2], difficulty = level}
end

local puzzle, problem = generate(rawget(_G, "arg") or {})
if not puzzle then
    io.stderr:write(problem, "\n", USAGE, "\n")
    os.exit(1)
end
local game = assert(sd.game(puzzle, {note_mode = "tidy"}))
local grade, own_path = 0, nil -- own_path is where this game was last saved or loaded

-- ---- The board ----

local function width_of(text)
    return #text:gsub("[\128-\191]", "") -- in UTF-8, these bytes continue a character
end

local function pad(text, width)
    return (" "):rep(width - width_of(text)) .. text
end

-- Each extra unit, such as a diagonal or a window, puts its letter in its cells. Returns the
-- letters by the cell's name, and the most that one cell has.
local function label_extra_units(regions)
    local labels, longest = {}, 0
    for _, unit in ipairs(regions.units) do
        if unit.kind == "extra" then
            local letter = string.char(("a"):byte() + (unit.index - 1) % 26)
            for _, cell in ipairs(unit.cells) do
                local label = (labels[tostring(cell)] or "") .. letter
                labels[tostring(cell)], longest = label, math.max(longest, #label)
            end
        end
    end
    return labels, longest
end

local function show_board()
    local size, regions, symbols = game.size, game.puzzle.regions, game.puzzle.symbols
    local labels, label_width = label_extra_units(regions)
    local margin = #tostring(size)
    local value_width = margin
    for _, symbol in ipairs(symbols) do value_width = math.max(value_width, width_of(symbol)) end

    local function region(row, col)
        local is_inside = math.min(row, col) >= 1 and math.max(row, col) <= size
        return is_inside and (regions:region_of(row, col) or 0)
    end
    local function has_wall_left(row, col) return region(row, col - 1) ~= region(row, col) end
    local function has_wall_above(row, col) return region(row - 1, col) ~= region(row, col) end

    -- Prints a left margin, then piece(col) for each column and for the board's right edge.
    local function print_line(start, piece)
        local pieces = {pad(start, margin) .. " "}
        for col = 1, size + 1 do pieces[col + 1] = piece(col) end
        print((table.concat(pieces):gsub(" +$", "")))
    end
    local function cell(value, label)
        return " " .. pad(value, value_width) .. label .. (" "):rep(label_width - #label + 1)
    end

    print_line("", function(col) return " " .. cell(col <= size and tostring(col) or "", "") end)
    for row = 1, size + 1 do
        local has_walls = false
        for col = 1, size do has_walls = has_walls or has_wall_above(row, col) end
        if has_walls then
            print_line("", function(col)
                local across = has_wall_above(row, col - 1) or has_wall_above(row, col)
                local down = has_wall_left(row - 1, col) or has_wall_left(row, col)
                local corner = across and (down and "+" or "-") or down and "|" or " "
                return corner .. (has_wall_above(row, col) and "-" or " "):rep(#cell("", ""))
            end)
        end
        if row > size then break end
        print_line(tostring(row), function(col)
            if col > size then return "|" end
            local label = labels[("r%dc%d"):format(row, col)] or ""
            return (has_wall_left(row, col) and "|" or " ")
                .. cell(symbols[game:get(row, col)] or ".", label)
        end)
    end
    if label_width > 0 then
        print("Cells that share a small letter must differ: a is extra unit 1, b is 2, and so on.")
    end
end

-- ---- Commands ----

local function notes_in(row, col)
    local notes, symbols = game:notes(row, col), game.puzzle.symbols
    for i, value in ipairs(notes) do notes[i] = symbols[value] end
    return table.concat(notes, " ")
end

-- A value may be typed as its number or as its symbol.
local function read_move(text, least)
    local row, col, word = text:match("^(%d+)%s+(%d+)%s+(%S+)$")
    local value = word and word:match("^%d+$") and tonumber(word)
    for number, symbol in ipairs(game.puzzle.symbols) do
        if word and word:upper() == symbol then value = number end
    end
    if not value then return nil, HELP end
    row, col = tonumber(row), tonumber(col)
    if math.min(row, col) < 1 or value < least or math.max(row, col, value) > game.size then
        return nil, "rows, columns and values run from 1 to " .. game.size
    end
    return row, col, value
end

local function ask(prompt)
    io.write(prompt)
    io.flush()
    return io.read()
end

-- A move or a command returns true if the board should be shown, and then any message.
local commands = {}
local TAKES_WORDS = {note = true, save = true, load = true}

local function move(text)
    local row, col, value = read_move(text, 0)
    if not row then return nil, col end
    if value == 0 then return game:clear(row, col) end
    local done, message = game:place(row, col, value)
    local clash = game:conflicts()[1]
    if message or not clash then return done, message end
    return done, tostring(clash[1]) .. " and " .. tostring(clash[2]) .. " clash"
end

function commands.note(text)
    local row, col, value = read_move(text, 1)
    if not row then return nil, col end
    local done, message = game:toggle_note(row, col, value)
    return nil, done and "notes: " .. notes_in(row, col) or message
end

function commands.notes()
    for row = 1, game.size do
        for col = 1, game.size do
            local notes = notes_in(row, col)
            if notes ~= "" then print(("r%dc%d"):format(row, col), notes) end
        end
    end
end

function commands.hint()
    local hint = assert(game:hint())
    grade = grade + 1
    if grade > 3 then return game:apply(hint) end
    return nil, ({hint.where, hint.how, hint.text})[grade]
end

function commands.check()
    local names = {}
    for i, cell in ipairs(game:mistakes()) do names[i] = tostring(cell) end
    return nil, #names > 0 and "wrong: " .. table.concat(names, " ") or "all right so far"
end

function commands.undo() return game:undo() end
function commands.redo() return game:redo() end
function commands.rewind() return true, "moves undone: " .. game:rewind() end
function commands.quit() os.exit() end

function commands.save(path)
    local old = path ~= own_path and io.open(path)
    if old then
        old:close()
        if ask(path .. " exists. Replace it? (y/n) ") ~= "y" then return nil, "not saved" end
    end
    local file, message = io.open(path, "w")
    if not file then return nil, message end
    local written = file:write(game:dumps())
    own_path = path
    return nil, file:close() and written and "saved" or "could not write " .. path
end

function commands.load(path)
    local file, failure = io.open(path)
    if not file then return nil, failure end
    local loaded, message = sd.game.loads(file:read("*a") or "")
    file:close()
    if loaded then game, own_path = loaded, path end
    return loaded, message
end

local function obey(line)
    local word, rest = line:match("^(%S*)%s*(.*)$")
    if word == "" or word:match("^%d") then return move(line) end
    if not commands[word] then return nil, "unknown command '" .. word .. "'\n" .. HELP end
    if rest ~= "" and not TAKES_WORDS[word] then return nil, word .. " takes nothing after it" end
    return commands[word](rest)
end

show_board()
print(HELP)
while not game.is_solved do
    local line = ask("> ")
    if not line then return end
    local changed, message = obey(line:match("^%s*(.-)%s*$"))
    if changed then
        grade = 0
        show_board()
    end
    if message then print(message) end
end
print("Solved!")
