-- Sudoku in LÖVE, on stepdoku's public API. Run it with `make love`. To play a puzzle of your own,
-- on any layout, paste it on the menu or drop its file on the window.
local Session = require "session"
local menu = require "menu"
local play = require "play"
local tasks = require "tasks"
local ui = require "ui"

local screen = menu
local held = {} -- as of the event in hand, where love.keyboard.isDown is as of the frame's last

function menu.on_start(session)
    session:save()
    play.session, screen = session, play
end

function play.on_leave()
    tasks.cancel()
    play.session:save()
    menu.open()
    screen = menu
end

function love.load()
    love.keyboard.setKeyRepeat(true)
    ui.resize(love.graphics.getDimensions())
    menu.open()
end

function love.update(seconds)
    tasks.update()
    if screen == play and love.window.hasFocus() then play.session:tick(seconds) end
end

function love.draw()
    ui.begin_frame()
    screen.draw()
end

love.resize = ui.resize

function love.mousepressed(x, y, button)
    ui.click(x, y, button == 2)
end

function love.wheelmoved(_, turns)
    if screen == play then play.scroll(turns) end
end

function love.keypressed(key, _, is_repeat)
    held[key] = true
    local ctrl = held.lctrl or held.rctrl or held.lgui or held.rgui
    screen.keypressed(key, ctrl, held.lshift or held.rshift, is_repeat)
end

function love.keyreleased(key)
    held[key] = nil
end

function love.filedropped(file)
    if screen == play then play.on_leave() end
    menu.start(Session.from_text, file:read() or "")
end

function love.quit()
    if screen == play then play.session:save() end
end
