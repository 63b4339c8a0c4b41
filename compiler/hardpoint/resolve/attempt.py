"""One pass from named entries to finished ones, which may be handed some that are finished already."""

from functools import cache

from hardpoint.diagnostics import Diagnostic, Fault
from hardpoint.load.kinds import core_field
from hardpoint.model import Change, Entry, Project
from hardpoint.resolve import blame, paths
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.compute import World
from hardpoint.resolve.examples import check_kinds
from hardpoint.resolve.finish import finish
from hardpoint.resolve.index import Index
from hardpoint.resolve.inherit import States, Typing
from hardpoint.resolve.patch import Pending


class Attempt:
    def __init__(self, project: Project, index: Index, patches: dict[str, list[Pending]]) -> None:
        self._packs, self.index, self._patches = project.packs, index, patches
        self.problems: list[Diagnostic] = []  # besides `faults`
        self.entries: dict[str, Entry] = {}
        self.faults: dict[str, list[Fault]] = {}
        typed = Typing(index, self.problems)
        self._world = World(States(typed, patches, self.problems), index, project.packs)
        # Worked examples hold for the game as published, and a patch answers for the problems that it adds.
        self._published = World(States(typed, {}, []), index, project.packs) if patches else self._world

    def finish(self, ref: str) -> list[Fault]:
        self.entries[ref], faults = finish(self._world.scope(ref))
        if faults:
            self.faults[ref] = faults
        return faults

    def complete(self) -> tuple[dict[str, Entry], list[Diagnostic]]:
        """Finishes the rest. Gives all the entries, and all their problems."""
        rest = [self._world.states[ref] for ref in self.index.drafts if ref not in self.entries]
        self._check_packs()
        for state in rest:
            self.finish(state.draft.ref)
        entries = {ref: self.entries[ref] for ref in self.index.drafts}
        unpatched = cache(lambda ref: finish(self._published.scope(ref)))
        for ref in self._patches:
            before = unpatched(ref)[0]
            # A value that was computed from a secret would give it away.
            if not any(entries[other].secret for other in (*before.reads, *before.uses)):
                _show_old_defaults(entries[ref], before)
        blamed = list(blame.report(entries, self.faults, lambda ref: unpatched(ref)[1]))
        return entries, self.problems + blamed

    def _check_packs(self) -> None:
        for pack in self._packs.values():
            binder = Binder(self.index, pack, pack.where, pack.mentions, self.problems)
            binder.value(core_field("pack").properties["text"], pack.text, ("text",))
            unusable = check_kinds(pack, self._published, self.problems)
            for ref, draft in self.index.drafts.items() if unusable else ():
                if draft.kind in unusable:
                    self._world.states[ref].incomplete = self._published.states[ref].incomplete = True


def _show_old_defaults(entry: Entry, before: Entry) -> None:
    """Where a patch replaces or restores a default, readers should see that value, not a blank."""

    def filled(change: Change) -> Change:
        if change.action != "set" or not change.field or not (change.field.formula or change.field.default is not None):
            return change
        try:
            old, new = (paths.follow(e.kind.own, e.fields, change.path).value for e in (before, entry))
        except paths.PathError:
            return change
        return change._replace(
            old=old if change.old is None else change.old, new=new if change.new is None else change.new
        )

    entry.patches = tuple(patch._replace(changes=tuple(map(filled, patch.changes))) for patch in entry.patches)
