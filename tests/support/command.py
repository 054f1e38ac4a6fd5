"""Running the command line from a test."""

import io
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from stepdoku._cli import main


def run(*arguments, stdin=""):
    """In this process, which is far quicker than starting one."""
    out, err = io.TextIOWrapper(io.BytesIO(), write_through=True), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), mock.patch("sys.stdin", io.StringIO(stdin)):
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as exit:
            code = exit.code
    return code, out.buffer.getvalue().decode(), err.getvalue()
