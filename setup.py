"""Builds the extension. Everything else is in pyproject.toml."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup


def files(folder: str, pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in Path(folder).rglob(pattern))


if sys.platform == "win32":
    flags = ["/std:c11", "/experimental:c11atomics", "/utf-8"]
else:
    flags = ["-std=c11", "-O3", "-fvisibility=hidden"]

extension = Extension(
    "stepdoku._core",
    sources=["csrc/stepdoku.c", *files("python/ext", "*.c")],
    depends=[*files("csrc", "*.[ch]"), *files("python/ext", "*.h")],
    include_dirs=["csrc/include"],
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    extra_compile_args=flags,
    py_limited_api=True,
)

setup(
    # `make dev` links the extension itself, from one object for each file.
    ext_modules=[] if os.environ.get("STEPDOKU_SKIP_EXTENSION") else [extension],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
