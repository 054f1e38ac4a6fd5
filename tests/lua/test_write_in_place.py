"""What Lua's `write` does to the file that is already at its path."""

import os
import resource
import signal
import stat
import subprocess

import pytest

import luahost
from puzzles import EASY

LINE = EASY + "\n"


def script_writing(count, path):
    return f"""
        local grids = {{}}
        for i = 1, {count} do grids[i] = {luahost.literal(EASY)} end
        print(require("stepdoku").write(grids, {luahost.literal(str(path))}))
    """


def write(count, path, **options):
    command = [luahost.find("interpreter"), "-e", script_writing(count, path)]
    return luahost.output_of(command, env=luahost.environment(), **options)


def limit_file_size():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


@pytest.fixture
def private(tmp_path):
    path = tmp_path / "private.txt"
    path.write_text("old\n" * 100)
    path.chmod(0o600)
    return path


def test_a_private_file_stays_private(private):
    assert write(2, private) == "true\n"
    assert (private.read_text(), stat.S_IMODE(private.stat().st_mode)) == (LINE * 2, 0o600)
    assert list(private.parent.iterdir()) == [private]


@pytest.mark.parametrize("make_link", [os.symlink, os.link])
def test_a_link_is_written_through(private, make_link):
    make_link(private, link := private.with_name("link.txt"))
    assert write(1, link) == "true\n"
    assert link.samefile(private)
    assert private.read_text() == LINE


# The smaller write fails only when closing flushes it.
@pytest.mark.parametrize("count", [20, 2000])
def test_a_write_that_fails_part_way_puts_the_old_contents_back(private, count):
    said = write(count, private, preexec_fn=limit_file_size)
    assert said == f"nil\t{private}: File too large\tfile\n"
    assert (private.read_text(), stat.S_IMODE(private.stat().st_mode)) == ("old\n" * 100, 0o600)


def test_a_new_file_keeps_no_part_of_a_failed_write(tmp_path):
    assert "File too large" in write(20, tmp_path / "new.txt", preexec_fn=limit_file_size)
    assert (tmp_path / "new.txt").read_text() == ""


def test_old_contents_that_cannot_go_back_are_reported(private):
    private.write_text("old\n" * 1000)
    assert "could not be put back" in write(20, private, preexec_fn=limit_file_size)


def test_a_pipe_gets_the_text_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE, text=True) as reader:
        try:
            assert write(2, pipe) == "true\n"
            assert pipe.is_fifo()
            assert reader.communicate(timeout=60)[0] == LINE * 2
        finally:
            reader.kill()
    assert write(1, "/dev/stdout") == LINE + "true\n"
