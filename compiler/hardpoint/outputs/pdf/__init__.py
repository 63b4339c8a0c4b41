"""A PDF handbook for each game. `handbook.py` has the steps."""

from __future__ import annotations

import shutil
import tempfile
import weakref
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import orjson

from hardpoint.cache import digest
from hardpoint.diagnostics import Diagnostic, Failure, Span
from hardpoint.inputs import tool_stamp
from hardpoint.language.names import file_stem
from hardpoint.outputs.pdf.press import Press
from hardpoint.outputs.pdf.shelf import Shelf

if TYPE_CHECKING:
    from hardpoint.model import Game
    from hardpoint.outputs.plan import Job, Plan

_LARGEST_KEPT = 12 << 20  # a larger book is never held in memory, and is bound again from its strips


class _Books:
    """Keeps the finished books, the large ones on disk, for as long as the plan lives."""

    def __init__(self) -> None:
        self.files: dict[str, bytes | Path] = {}

    @cached_property
    def folder(self) -> Path:
        folder = tempfile.mkdtemp(prefix="hardpoint-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder)

    def keep(self, file: BinaryIO) -> bytes | Path:
        size, _ = file.tell(), file.seek(0)
        if size <= _LARGEST_KEPT:
            return file.read()
        with (self.folder / str(len(self.files))).open("wb") as copy:
            shutil.copyfileobj(file, copy)
        return Path(copy.name)

    def content(self, path: str) -> bytes | Path:
        return self.files[path]


def plan(job: Job) -> Plan:
    """Lays the books out now, so that a failure does not stop the other outputs."""
    from hardpoint.outputs.plan import Download, Plan  # Workers import this package, and need none of that.

    paths = {game.pack.id: f"pdf/{file_stem(game.pack.id)}.pdf" for game in job.edition.games}
    books = _Books()
    try:
        with Press(job.cache) as press:
            for game in job.edition.games:
                books.files[paths[game.pack.id]] = _handbook(game, job, press, books)
    except OSError as problem:
        raise Failure(f"the handbook cannot be made in {tempfile.gettempdir()}: {problem}") from None
    downloads = tuple(Download(game, "PDF handbook", path) for game, path in paths.items())
    return Plan([{path: partial(books.content, path) for path in books.files}], downloads)


def _handbook(game: Game, job: Job, press: Press, books: _Books) -> bytes | Path:
    """The cache keeps only the latest of each book, with its warnings."""
    edition, stamp = job.edition, digest(job.stamp, tool_stamp()).encode()
    slot = digest("handbook", str(edition.project.root), game.pack.id, repr((edition.gm, edition.only)))
    if (kept := job.cache.get(slot)) and kept.startswith(stamp):
        notes, _, book = kept.removeprefix(stamp).partition(b"\n")
        job.problems += [Diagnostic(*note)._replace(span=Span(*note[2])) for note in orjson.loads(notes)]
        return book
    press.warm_up()
    from hardpoint.outputs.pdf.handbook import Handbook

    with tempfile.TemporaryFile() as strips, tempfile.TemporaryFile() as file:
        handbook = Handbook(game, job, press, Shelf(strips))
        handbook.make(file)
        pdf = books.keep(file)
    if isinstance(pdf, bytes):
        job.cache.put(slot, b"".join((stamp, orjson.dumps(handbook.problems, default=list), b"\n", pdf)))
    job.problems += handbook.problems
    return pdf
