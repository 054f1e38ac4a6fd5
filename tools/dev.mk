# The build that the tests use. The Makefile includes this file.
#
# The product compiles the core as one unit, so that the compiler can inline across files. That takes
# about a minute. Here each file has its own object, which Python, Lua and the C tests all link, so a
# change recompiles only what depends on it.

DEV := build/dev
EXTENSION := python/stepdoku/_core.abi3.so
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

DEV_COMPILE = $(CC) $(WARNINGS) -O2 -fPIC -fvisibility=hidden -MMD -MP -Icsrc/include
objects = $(patsubst %.c,$(DEV)/$(2)%.o,$(filter-out csrc/stepdoku.c lua/src/module.c,$(call files,$(1),*.c)))

CORE_OBJECTS := $(call objects,csrc)
EXTENSION_OBJECTS := $(call objects,python/ext)
C_TEST_OBJECTS := $(call objects,tests/c)
LUA_OBJECTS := $(call objects,lua/src,lua/$(LUA_VERSION)/)
DEV_LUA_MODULE := $(DEV)/lua/$(LUA_VERSION)/stepdoku.so

.PHONY: dev dev-core dev-lua

# The core is most of the work, so it is compiled on all processors even without -j.
dev-core:
	@$(MAKE) --silent --no-print-directory --jobs=$(JOBS) $(CORE_OBJECTS)

dev: dev-core $(VENV)/.installed $(DEV)/.linked
dev-lua: dev-core $(DEV_LUA_MODULE)

$(DEV)/%.o: %.c
	@mkdir -p $(@D)
	@$(DEV_COMPILE) -c -o $@ $<

$(VENV)/.installed: setup.py pyproject.toml | $(BIN)/python
	@tools/need python-headers $(BIN)/python
	STEPDOKU_SKIP_EXTENSION=1 $(BIN)/pip install --quiet --editable .
	@touch $@

# CPython's slots hold functions as void *, which ISO C does not allow.
$(EXTENSION_OBJECTS): DEV_COMPILE += -Wno-pedantic -isystem $(PYTHON_INCLUDE) -DPy_LIMITED_API=0x030B0000
$(EXTENSION_OBJECTS): | $(VENV)/.installed

# This and `make build` write the same file, so each removes the other's stamp.
$(DEV)/.linked: $(CORE_OBJECTS) $(EXTENSION_OBJECTS)
	@rm -f $(EXTENSION) $(VENV)/.built
	@$(CC) $(LUA_LDFLAGS) $(LDFLAGS) -o $(EXTENSION) $^
	@touch $@

$(LUA_OBJECTS): $(DEV)/lua/$(LUA_VERSION)/%.o: %.c | need-lua
	@mkdir -p $(@D)
	@$(DEV_COMPILE) $(LUA_CFLAGS) -c -o $@ $<

$(DEV_LUA_MODULE): $(CORE_OBJECTS) $(LUA_OBJECTS)
	@$(CC) $(LUA_LDFLAGS) $(LDFLAGS) -o $@ $^

build/c/tests: $(CORE_OBJECTS) $(C_TEST_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) -o $@ $^

-include $(patsubst %.o,%.d,$(CORE_OBJECTS) $(EXTENSION_OBJECTS) $(C_TEST_OBJECTS) $(LUA_OBJECTS))
