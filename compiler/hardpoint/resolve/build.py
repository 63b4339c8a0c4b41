"""The steps from a pack's text to finished entries, in order."""

from functools import cache

from hardpoint.checks.circles import check_embeds, check_then
from hardpoint.diagnostics import Diagnostic, Fault
from hardpoint.load.content import Content
from hardpoint.load.kinds import core_field
from hardpoint.model import Change, Entry, Project
from hardpoint.resolve import blame, paths
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.compute import World
from hardpoint.resolve.examples import check_kinds
from hardpoint.resolve.finish import finish
from hardpoint.resolve.index import Index
from hardpoint.resolve.inherit import merge, type_entries
from hardpoint.resolve.patch import find_targets


def resolve(project: Project, content: Content, problems: list[Diagnostic]) -> dict[str, Entry]:
    """Every entry by its ref, secrets too, in reading order."""
    index = Index(content, problems)
    patches = find_targets(content.items, index, problems)
    typed = type_entries(index, problems)
    world = World(merge(typed, patches, index, problems), index, project.packs)
    # Worked examples hold for the game as published, and a patch answers for the problems that it adds.
    published = World(merge(typed, {}, index, []), index, project.packs) if patches else world
    for pack in project.packs.values():
        binder = Binder(index, pack, pack.where, pack.mentions, problems)
        binder.value(core_field("pack").properties["text"], pack.text, ("text",))
        unusable = check_kinds(pack, published, problems)
        for state in (*world.states.values(), *published.states.values()) if unusable else ():
            state.incomplete |= state.draft.kind in unusable

    finished = {ref: finish(world.scope(ref)) for ref in world.states}
    entries = {ref: finished[ref][0] for ref in index.drafts}
    faults: dict[str, list[Fault]] = {ref: found for ref, (_, found) in finished.items() if found}
    unpatched = cache(lambda ref: finish(published.scope(ref)))
    for ref in patches:
        before = unpatched(ref)[0]
        # A value that was computed from a secret would give it away.
        if not any(entries[other].secret for other in (*before.reads, *before.uses)):
            _show_old_defaults(entries[ref], before)
    problems += blame.report(entries, faults, lambda ref: unpatched(ref)[1])
    problems += check_embeds(entries)
    problems += check_then(entries)
    return entries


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
