"""A player for a LÖVE game: real keys and clicks in, and the save file out."""

import select
import shutil
import subprocess
from pathlib import Path

import stepdoku as sd

import luahost

EXAMPLE = luahost.ROOT / "lua" / "examples" / "love"
BOARD_LEFT, BOARD_TOP, BOARD_WIDTH = 38, 32, 640
PATIENCE = 180  # seconds, which only a failure uses up


def harness(game_folder, copy):
    """Copies a game, so that it tells a Player when it has caught up."""
    shutil.copytree(game_folder, copy, dirs_exist_ok=True)
    (copy / "main.lua").replace(copy / "game.lua")
    shutil.copy(Path(__file__).with_name("harness.lua"), copy / "main.lua")
    return copy


class Player:
    """Each key and click returns once the game has dealt with it."""

    def __init__(self, home, game_folder=EXAMPLE, *, shipped=None):
        """`shipped` is the command for a harnessed game that must find the module by itself."""
        environment = luahost.environment(module_folder=luahost.ROOT / "build" / "lua" / "jit")
        environment |= {"XDG_DATA_HOME": str(home), "ALSOFT_DRIVERS": "null"}
        if shipped:
            del environment["LUA_CPATH"]
        command = shipped or ["love", harness(game_folder, home / "harnessed")]
        self.home = home
        self.love = subprocess.Popen(
            command, cwd=home, env=environment, stdout=subprocess.PIPE, bufsize=0
        )

    def __enter__(self):
        try:
            self._await_word()
            search = ["search", "--sync", "--onlyvisible", "--all", "--pid", self.love.pid]
            self.window = self._xdotool(*search, "--name", "^stepdoku$").split()[0]
            self._xdotool("windowfocus", "--sync", self.window)
            self.press()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.love.terminate()  # which LÖVE takes as a request to quit
        try:
            self.love.communicate(timeout=PATIENCE)
        finally:
            self.love.kill()

    def _xdotool(self, *words):
        return luahost.output_of(["xdotool", *words])

    def _await_word(self):
        assert select.select([self.love.stdout], [], [], PATIENCE)[0], "the game does not answer"
        assert self.love.stdout.readline() == b"settled\n"

    def press(self, *keys):
        self._xdotool("key", *keys, "F12")
        self._await_word()

    def click(self, x, y):
        self._xdotool("mousemove", "--window", self.window, x, y, "click", 1)
        self.press()

    def click_cell(self, size, row, col):
        width = BOARD_WIDTH // size
        self.click(BOARD_LEFT + col * width + width // 2, BOARD_TOP + row * width + width // 2)

    def saved_game(self, file="game.txt"):
        (path,) = self.home.glob(f"**/stepdoku/{file}")  # a fused game's is not under love/
        return sd.Game.loads(path.read_text(encoding="utf-8").splitlines()[-1])
