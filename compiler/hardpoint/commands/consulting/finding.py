"""Finds the entry that someone names on the command line."""

from hardpoint import pipeline, report
from hardpoint.cache import Cache
from hardpoint.commands.console import is_project, project_folder
from hardpoint.diagnostics import Failure, UsageError, has_errors
from hardpoint.language.names import closest, listing, quoted
from hardpoint.library import LIBRARY
from hardpoint.load.memory import Memory
from hardpoint.model import Edition, Entry
from hardpoint.resolve.index import names_of


def find_entry(text: str, gm: bool, kind: str | None = None) -> tuple[Edition, Entry]:
    """Looks in the project's own packs, then in those that they require, then in the bundled games."""
    known: list[str] = []
    for root in filter(is_project, dict.fromkeys((project_folder(), LIBRARY))):
        edition, problems = pipeline.compile_project(root, gm, memory=Memory(Cache()))
        if has_errors(problems):
            raise Failure(f"the project has {report.tally(problems)}", problems)
        entries = [entry for entry in edition.entries.values() if kind in (None, entry.kind.id)]
        known += (entry.name for entry in entries)
        own = tuple(pack.id for pack in edition.packs.values() if pack.own)
        found = names_of(entries).matches(text, [own, tuple(edition.packs)])
        if len(found) == 1:
            return edition, found[0]
        if found:
            raise UsageError(
                f"{quoted(text)} could be {listing([entry.ref for entry in found], 'or')}; name one of them"
            )
    meant = closest(text, known)
    hint = f'; did you mean "{meant}"?' if meant else ""
    hint += "" if gm else " (for a secret one, add --gm)"
    raise UsageError(f"there is no {kind or 'entry'} called {quoted(text)}{hint}")
