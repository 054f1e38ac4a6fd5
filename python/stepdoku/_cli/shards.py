"""A folder of numbered output files, which an interrupted run can finish.

Its journal is JSON Lines: the run's settings, and then a line for each shard once that is whole.
"""

from __future__ import annotations

import hashlib
import itertools
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from .. import _core
from .._base.errors import ArgumentError
from .._files.records import Record, Run, plainest_line
from .._files.target import writing_to
from .._files.writing import exact_text
from .._model.regions import Regions
from .batches import Batch

_JOURNAL = ".stepdoku-shards.jsonl"
_FORMAT, _VERSION = "stepdoku-shards", 2


def _spelling_of(batch: Batch) -> Iterator[bytes]:
    """The same however the input was cut into runs."""
    for _, finding in batch.findings:
        if isinstance(finding, Run) and finding.regions == Regions.boxes(3, 3):
            yield _core.write_lines(finding.regions._handle, finding.rows)
        elif isinstance(finding, Run):
            yield from (f"{plainest_line(grid)}\n".encode() for grid in finding.grids())
        elif isinstance(finding, Record):
            columns = f" {finding.columns!a}" if finding.columns else ""
            yield f"{exact_text(finding.grid, None).rstrip()}{columns}\n".encode()
        else:
            yield b"error\n"


def _digest_of_file(path: str) -> str | None:
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Shards:
    def __init__(self, folder: str, size: int, suffix: str) -> None:
        self._folder, self.size, self._suffix = Path(folder), size, suffix
        self._journal = self._folder / _JOURNAL
        self._settings: dict[str, Any] = {}
        self._done: dict[int, dict[str, Any]] = {}
        self._digests: dict[int, Any] = {}
        self.code = 0
        if self._journal.exists():
            self._load()
        elif any(self._folder.glob("part-*")):
            raise ArgumentError(f"{folder} has shards but no journal of them: name another folder")

    def _load(self) -> None:
        """A last line that is not ended was cut off, so its shard is made again."""
        try:
            head, *rows = map(json.loads, self._journal.read_bytes().split(b"\n")[:-1])
            if (head["format"], head["version"]) != (_FORMAT, _VERSION):
                raise ValueError
            self._settings = dict(head["settings"])
            self._done = {
                int(row["shard"]): {
                    "input": row["input"],
                    "output": row["output"],
                    "code": int(row["code"]),
                }
                for row in rows
            }
        except (KeyError, TypeError, ValueError):
            raise ArgumentError(f"{self._journal} is damaged, or from another release") from None

    @property
    def seed(self) -> str | None:
        return self._settings.get("seed")

    def begin(self, settings: dict[str, Any]) -> None:
        settings = json.loads(json.dumps(settings | {"release": _core.VERSION}))
        for name in settings if self._settings else ():
            if (old := self._settings.get(name)) != settings[name]:
                raise ArgumentError(
                    f"{self._folder} is from a run whose {name} was {old!r}, not "
                    f"{settings[name]!r}: repeat its options, or name another folder"
                )
        self._folder.mkdir(parents=True, exist_ok=True)
        for temporary in self._folder.glob(".stepdoku-*.tmp"):
            temporary.unlink()
        # A shard that is missing, cut short or changed is made again.
        whole = (
            n for n, row in self._done.items() if _digest_of_file(self.path_of(n)) == row["output"]
        )
        self._done = {number: self._done[number] for number in whole}
        rows = [{"shard": number, **row} for number, row in self._done.items()]
        with writing_to(str(self._journal)) as put:
            for row in {"format": _FORMAT, "version": _VERSION, "settings": settings}, *rows:
                put(f"{json.dumps(row)}\n".encode())

    def path_of(self, number: int) -> str:
        return str(self._folder / f"part-{number:06}{self._suffix}")

    def unfinished(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        """Passes over the finished shards, once it has seen that their input is as it was."""
        number, changed = -1, None
        for number, group in itertools.groupby(batches, lambda batch: batch.start // self.size):
            digest = self._digests[number] = hashlib.sha256()
            for batch in group:
                for piece in _spelling_of(batch):
                    digest.update(piece)
                if number not in self._done:
                    yield batch
            if number in self._done:
                self.code = max(self.code, self._done[number]["code"])
                if self._digests.pop(number).hexdigest() != self._done[number]["input"]:
                    changed = number
                    break
        if changed is None:
            changed = next((later for later in self._done if later > number), None)
        if changed is not None:
            raise ArgumentError(
                f"the input has changed since {self.path_of(changed)} was made: name another folder"
            )

    def note(self, number: int, code: int) -> None:
        row = {"shard": number, "input": self._digests.pop(number).hexdigest(), "code": code}
        row["output"] = _digest_of_file(self.path_of(number))
        with self._journal.open("a") as journal:
            print(json.dumps(row), file=journal)
