"""A PDF handbook for each game. `handbook.py` has the steps."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import orjson

from hardpoint.cache import digest
from hardpoint.diagnostics import Diagnostic, Span
from hardpoint.inputs import tool_stamp
from hardpoint.language.names import file_stem
from hardpoint.outputs.pdf.press import Press

if TYPE_CHECKING:
    from hardpoint.model import Game
    from hardpoint.outputs.plan import Job, Plan

_LARGEST_KEPT = 40 << 20  # a larger book is nearly all pictures, and is soon bound again from its strips


def plan(job: Job) -> Plan:
    """Lays the books out now, so that a failure does not stop the other outputs."""
    from hardpoint.outputs.plan import Download, Plan  # Workers import this package, and need none of that.

    paths = {game.pack.id: f"pdf/{file_stem(game.pack.id)}.pdf" for game in job.edition.games}
    with Press(job.cache) as press:
        files = {paths[game.pack.id]: _handbook(game, job, press) for game in job.edition.games}
    downloads = tuple(Download(game, "PDF handbook", path) for game, path in paths.items())
    return Plan([{path: partial(bytes, pdf) for path, pdf in files.items()}], downloads)


def _handbook(game: Game, job: Job, press: Press) -> bytes:
    """The cache keeps only the latest of each book, with its warnings."""
    edition, stamp = job.edition, digest(job.stamp, tool_stamp()).encode()
    slot = digest("handbook", str(edition.project.root), game.pack.id, repr((edition.gm, edition.only)))
    if (kept := job.cache.get(slot)) and kept.startswith(stamp):
        notes, _, pdf = kept.removeprefix(stamp).partition(b"\n")
        job.problems += [Diagnostic(*note)._replace(span=Span(*note[2])) for note in orjson.loads(notes)]
        return pdf
    press.warm_up()
    from hardpoint.outputs.pdf.handbook import Handbook

    handbook = Handbook(game, job, press)
    pdf = handbook.make()
    if len(pdf) <= _LARGEST_KEPT:
        job.cache.put(slot, b"".join((stamp, orjson.dumps(handbook.problems, default=list), b"\n", pdf)))
    job.problems += handbook.problems
    return pdf
