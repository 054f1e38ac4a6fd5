"""Writing a file so that a failure leaves the old one whole."""

from __future__ import annotations

import contextlib
import errno
import io
import os
import stat
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeAlias

Put: TypeAlias = Callable[[bytes], object]


@contextlib.contextmanager
def _replacing(path: str) -> Iterator[IO[bytes]]:
    """The new file takes the old one's place and permissions once it is complete."""
    if os.path.exists(path) and (not os.path.isfile(path) or path.startswith("/dev/std")):
        with open(path, "wb") as device:
            yield device
        return
    real = os.path.realpath(path)
    exists = os.path.exists(real)
    if exists and not os.access(real, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
    temporary = os.path.join(os.path.dirname(real), f".stepdoku-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if exists:
                os.chmod(temporary, stat.S_IMODE(os.stat(real).st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, real)
    except BaseException as error:
        with contextlib.suppress(OSError):
            os.remove(temporary)
        if isinstance(error, OSError) and error.filename == temporary:
            raise type(error)(error.errno, error.strerror, path) from None
        raise


@contextlib.contextmanager
def writing_to(target: str | IO[Any]) -> Iterator[Put]:
    """Gives a function that takes bytes. A path that ends in .gz is compressed."""
    if not isinstance(target, str):
        is_text = isinstance(target, io.TextIOBase) or hasattr(target, "encoding")
        yield (
            (lambda data: target.write(data.decode(errors="replace"))) if is_text else target.write
        )
    elif target.lower().endswith(".gz"):
        import gzip

        # No name and no time, so that the same puzzles give the same bytes.
        with _replacing(target) as file, gzip.GzipFile("", "wb", 6, file, mtime=0) as zipped:
            yield zipped.write
    else:
        with _replacing(target) as file:
            yield file.write
