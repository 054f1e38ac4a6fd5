"""Messages and translated texts are the same in Python and in Lua."""

import pytest

import stepdoku as sd

import luahost
from luahost import literal

MINE = {key: f"«{pattern}»" for key, pattern in sd.catalogue("en").items()}
HARD = sd.examples()["hard"]


def shape_of(name, argument):
    """Lua counts from 1, and has tables where Python has tuples."""
    if isinstance(argument, sd.Unit):
        cells = [shape_of("cell", cell) for cell in argument.cells]
        return {"kind": argument.kind, "index": argument.index + 1, "cells": cells}
    if isinstance(argument, int):
        return argument
    if name.endswith("values") or name in ("restricted", "locked"):
        return list(argument)
    if not isinstance(argument[0], int):
        return [shape_of("item", item) for item in argument]
    row, col, *value = argument
    return {"row": row + 1, "col": col + 1} | ({"value": value[0]} if value else {})


def messages_as_in_lua(thing):
    return [
        {
            "id": message.id,
            "depth": message.depth,
            "args": {name: shape_of(name, argument) for name, argument in message.args.items()},
        }
        for message in thing.messages
    ]


def assert_same(setup, expected):
    """`expected` is from a Lua expression to its value."""
    checks = "".join(f"equal({call}, {literal(value)})\n" for call, value in expected.items())
    body = f'local equal, mine = require("suite").equal, {literal(MINE)}\n{setup}\n{checks}'
    assert luahost.run(body) == ""


def test_the_catalogues():
    expected = {f"sd.catalogue({literal(code)})": sd.catalogue(code) for code in sd.languages()}
    assert_same("", expected | {"sd.languages()": sd.languages(), "sd.catalogue(mine)": MINE})


def test_steps_and_traces():
    trace, result = sd.explain(HARD), sd.solve(HARD)
    expected = {f"trace[{i}].messages": messages_as_in_lua(s) for i, s in enumerate(trace, 1)}
    expected |= {f"trace[{i}]:text_in(mine)": s.text_in(MINE) for i, s in enumerate(trace, 1)}
    for call in ("text_in", "verdict_in", "counts_in"):
        expected[f"trace:{call}(mine)"] = getattr(trace, call)(MINE)
    for call in ("text_in", "verdict_in"):
        expected[f"result:{call}(mine)"] = getattr(result, call)(MINE)
    setup = "local trace, result = sd.explain(sd.examples().hard), sd.solve(sd.examples().hard)"
    assert_same(setup, expected)


@pytest.mark.parametrize("code", sd.languages())
def test_a_shipped_language(code):
    expected = {
        f"sd.explain(hard):text_in('{code}')": sd.explain(HARD).text_in(code),
        f"sd.game(hard):hint():how_in('{code}')": sd.Game(HARD).hint().how_in(code),
    }
    assert_same("local hard = sd.examples().hard", expected)


def test_hints():
    game = sd.Game(HARD)
    while len((hint := game.hint()).steps) == 1:
        game.apply(hint)
    calls = ("where_in", "how_in", "text_in")
    expected = {f"hint:{call}(mine)": getattr(hint, call)(MINE) for call in calls}
    setup = f"local hint = sd.game.loads({literal(game.dumps())}):hint()"
    assert_same(setup, expected | {"hint.messages": messages_as_in_lua(hint)})


@pytest.mark.parametrize("algorithm", ["ac3", "dlx"])
def test_events(algorithm):
    events = list(sd.watch(sd.examples()["4x4"], algorithm))
    expected = {f"events[{i}].messages": messages_as_in_lua(e) for i, e in enumerate(events, 1)}
    expected |= {f"events[{i}]:text_in(mine)": e.text_in(MINE) for i, e in enumerate(events, 1)}
    setup = f"""local events = {{}}
        for event in sd.watch(sd.examples()["4x4"], "{algorithm}") do
            events[#events + 1] = event
        end"""
    assert_same(setup, expected)
