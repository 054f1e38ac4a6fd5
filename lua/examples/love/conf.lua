-- LÖVE does not look for a library beside a .love archive or a fused program, so tell Lua to.
local folder = love.filesystem.getSourceBaseDirectory()
package.cpath = folder .. "/?.so;" .. folder .. "/?.dll;" .. package.cpath

function love.conf(t)
    t.identity = "stepdoku"
    t.window.title = "stepdoku"
    t.window.width, t.window.height = 1060, 700
    t.window.minwidth, t.window.minheight = 530, 350
    t.window.resizable, t.window.highdpi = true, true
    t.modules.audio, t.modules.sound = false, false
    t.modules.joystick, t.modules.physics = false, false
end
