"""A pack that entries are about to join. They go through the real compiler before anything is written."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from hardpoint.commands import editor
from hardpoint.commands.authoring.insert import Added, Lines, add_entries, file_text
from hardpoint.diagnostics import Diagnostic, Failure, UsageError, has_errors, in_order
from hardpoint.language.names import did_you_mean, listing, quoted, slug
from hardpoint.load.content import Content, document_items, read_content
from hardpoint.load.project import load_project
from hardpoint.load.source import Source
from hardpoint.load.yaml import Document, parse_yaml
from hardpoint.model import Entry, Kind, Pack, Project
from hardpoint.resolve.build import resolve
from hardpoint.resolve.secrets import for_players

UNSAVED = "the new text"


class Trial(NamedTuple):
    document: Document
    problems: list[list[Diagnostic]]  # of each new entry
    elsewhere: list[Diagnostic]  # those that the new entries cause in other files
    entries: dict[str, Entry]  # of the whole project

    def new_entries(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.where.source is self.document.source]


class Workshop:
    def __init__(self, root: Path, pack: str | None, kind: str) -> None:
        problems: list[Diagnostic] = []
        self.project = load_project(root, problems)
        if has_errors(problems):
            raise Failure("nothing was added, since the project's packs or schemas have errors", in_order(problems))
        self.pack = _choose_pack(self.project, pack, kind)
        self.kind = _choose_kind(self.pack, kind)
        self.content = read_content(self.project, [])

    @cached_property
    def _before(self) -> tuple[dict[str, Entry], list[Diagnostic]]:
        return self._compile(self.content)

    @property
    def entries(self) -> dict[str, Entry]:
        """The project as it is now, secrets too."""
        return self._before[0]

    def _compile(self, content: Content) -> tuple[dict[str, Entry], list[Diagnostic]]:
        problems: list[Diagnostic] = []
        entries = resolve(self.project, content, problems)
        for_players(entries, problems)
        return entries, problems

    def attempt(self, entries: Sequence[Lines]) -> Trial:
        document = parse_yaml(Source(UNSAVED, self.pack.folder / UNSAVED, file_text(self.kind, entries)))
        problems = list(document.problems)
        # Patches must stay in dependency order, and these are no patches, so they can come last.
        items = [*self.content.items, *document_items(document, self.pack, problems)]
        compiled, found = self._compile(self.content._replace(items=items))
        starts = list(accumulate((len(entry(2)) + 1 for entry in entries), initial=2))
        own: list[list[Diagnostic]] = [[] for _ in entries]
        elsewhere = []
        for problem in in_order(problems + found):
            if problem.span.file == UNSAVED:
                own[max(0, min(len(own), bisect_right(starts, problem.span.line)) - 1)].append(problem)
            else:
                elsewhere.append(problem)
        known = {(problem.code, problem.span) for problem in self._before[1]} if elsewhere else set()
        return Trial(document, own, [p for p in elsewhere if (p.code, p.span) not in known], compiled)

    def add(self, entries: Sequence[Lines], trial: Trial) -> Added:
        added = add_entries(self.pack, self.kind, self.content, entries)
        editor.refresh(self.project, trial.entries)
        return added


def _choose_pack(project: Project, typed: str | None, kind: str) -> Pack:
    own = [pack for pack in project.packs.values() if pack.own]
    names = [pack.id for pack in own]
    if not own:
        raise UsageError("this project builds no pack of its own; start one with `hardpoint init`")
    if typed is not None:
        if pack := next((pack for pack in own if slug(pack.id) == slug(typed)), None):
            return pack
        raise UsageError(f"this project has no pack {quoted(typed)} of its own; {did_you_mean(typed, names, 'it has')}")
    here = [pack for pack in own if Path.cwd().resolve().is_relative_to(pack.folder)]
    fitting = here or [pack for pack in own if pack.find_kind(kind)] or own[-1:]
    if len(fitting) > 1:
        raise UsageError(f"say which pack with --pack: {listing([pack.id for pack in fitting], 'or')}")
    return fitting[0]


def _choose_kind(pack: Pack, typed: str) -> Kind:
    if kind := pack.find_kind(typed):
        return kind
    hint = did_you_mean(typed, pack.kinds, "its kinds are")
    raise UsageError(f"the pack {quoted(pack.id)} has no kind {quoted(typed)}; {hint}")
