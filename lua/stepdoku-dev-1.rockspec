-- From the root of a checkout: luarocks --lua-version 5.4 make lua/stepdoku-dev-1.rockspec
rockspec_format = "3.0"
package = "stepdoku"
version = "dev-1"

source = {url = "file://."}

description = {
    summary = "Solve, explain and generate Sudoku of any size and layout",
    license = "MIT",
}

dependencies = {"lua >= 5.1, ~= 5.2, < 5.5"}

-- The "builtin" type takes no compiler flags, and leaves a stepdoku.so in the checkout's root,
-- where it would shadow the Python package.
build = {
    type = "command",
    build_command = "mkdir -p build/rock && $(CC) $(CFLAGS) -std=c11 -O3 -fvisibility=hidden"
        .. " -Icsrc/include -I'$(LUA_INCDIR)' $(LIBFLAG) -o build/rock/stepdoku.so"
        .. " csrc/stepdoku.c lua/src/module.c",
    install = {lib = {stepdoku = "build/rock/stepdoku.so"}},
    copy_directories = {},
}
