"""House rules: applies an entry's patches in dependency order, and finds those that disagree."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from typing import NamedTuple

from hardpoint.diagnostics import Diagnostic, error, warning
from hardpoint.language.names import key_form, quoted
from hardpoint.load.content import Item
from hardpoint.load.kinds import core_field
from hardpoint.model import Change, Mentions, Pack, Patch, Values
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.edits import Edit, Editor, State
from hardpoint.resolve.index import Draft, Index
from hardpoint.resolve.paths import PathError, positions


class Pending(NamedTuple):
    item: Item
    values: Values
    mentions: Mentions


def find_targets(items: list[Item], index: Index, problems: list[Diagnostic]) -> dict[str, list[Pending]]:
    """The patches of each entry, by its ref. Packs are read in dependency order, so the patches already are."""
    pending: dict[str, list[Pending]] = {}
    for item in items:
        if item.kind is not None:
            continue
        mentions: Mentions = {}
        binder = Binder(index, item.pack, item.where, mentions, problems)
        values = binder.fields(core_field("patch"), item.raw, ())
        if "target" not in values:
            hint = "add a line `target: ...` with the name of the entry to change"
            problems.append(error("missing-field", item.where, 'this patch needs a "target"', hint))
        elif not binder.refused and all(value == {} for key, value in values.items() if key not in ("target", "why")):
            hint = "give it `set`, `add`, `remove`, `ban` or `secret`"
            problems.append(error("missing-field", item.where, "this patch changes nothing", hint))
        name = values.get("target")
        if name and (target := index.find(name, item.pack, item.where.at("target"), problems)):
            pending.setdefault(target.ref, []).append(Pending(item, values, mentions))
            _index_new_names(target, item.raw, index)
    return pending


def _index_new_names(target: Draft, raw: Values, index: Index) -> None:
    changes = [part for key, part in raw.items() if key_form(key) in ("set", "add") and isinstance(part, dict)]
    given = [value for change in changes for key, value in change.items() if key_form(key) in ("name", "aliases")]
    names = [name for value in given for name in (value if isinstance(value, list) else [value])]
    index.names.add(target, [name for name in names if name and isinstance(name, str)])


def apply_patches(state: State, patches: list[Pending], index: Index, problems: list[Diagnostic]) -> None:
    edits: list[tuple[Pack, Edit]] = []
    state.values = dict(state.values)
    for item, values, mentions in patches:
        state.mentions |= mentions
        editor = Editor(state, index, item.pack, problems)
        editor.apply(_without_repeats(item, edits), item.where)
        if values.get("secret") is not None:
            with suppress(PathError):  # the entry's own `secret` was refused
                editor.set("secret", editor.place("secret"), str(values["secret"]), item.where.at("secret"))
        if values.get("ban") is not None:
            state.banned = values["ban"]
            change = Change("ban" if state.banned else "unban", "ban", "", None, None, state.banned)
            editor.edits.append(Edit(change, ("\0ban",), item.where.at("ban")))
        if values.get("waive"):
            state.values["waive"] = (state.values.get("waive") or {}) | values["waive"]
        edits += [(item.pack, edit) for edit in editor.edits]
        changes = tuple(edit.change for edit in editor.edits)
        state.patches += (Patch(item.pack, state.draft.ref, values.get("why") or "", changes, item.where),)
    problems += _conflicts(state.draft.name, edits)


def _without_repeats(item: Item, earlier: list[tuple[Pack, Edit]]) -> Values:
    """Two unrelated packs that remove the same thing agree, though the second finds nothing left to remove."""
    key = next((key for key in item.raw if key_form(key) == "remove"), "")
    if not isinstance(removals := item.raw.get(key), dict):
        return item.raw
    gone = [e.change for pack, e in earlier if e.change.action == "remove" and not _are_related(pack, item.pack)]

    def is_gone(path: str, name: object) -> bool:
        return isinstance(name, str) and any(c.path == path and positions([c.old], name) for c in gone)

    lists = {path: names if isinstance(names, list) else [names] for path, names in removals.items()}
    return item.raw | {key: {path: [n for n in names if not is_gone(path, n)] for path, names in lists.items()}}


def _are_related(first: Pack, second: Pack) -> bool:
    return first is second or first.id in second.needs or second.id in first.needs


def _covers(outer: Edit, inner: Edit) -> bool:
    return inner.key[: len(outer.key)] == outer.key


def _conflicts(name: str, edits: list[tuple[Pack, Edit]]) -> Iterator[Diagnostic]:
    by_field: dict[str, dict[Pack, dict[tuple[str, ...], Edit]]] = {}
    for pack, edit in edits:
        last = by_field.setdefault(edit.key[0], {}).setdefault(pack, {})
        earlier, last[edit.key] = last.get(edit.key), edit
        if earlier and earlier.change.action == edit.change.action == "set" and _disagree(earlier, edit):
            message = f"this replaces the value that {earlier.where} sets for {_subject(edit, name)}"
            yield warning("patch-conflict", edit.where, message, "keep one of the two")
    for by_pack in by_field.values():
        for one, other in (pair for pair in combinations(by_pack, 2) if not _are_related(*pair)):
            above = [e for pack, own in by_pack.items() if {one.id, other.id} <= set(pack.needs) for e in own.values()]
            for first, edit in product(by_pack[one].values(), by_pack[other].values()):
                if _disagree(first, edit) and not any(_covers(e, first) or _covers(e, edit) for e in above):
                    message = f'"{other.id}" and "{one.id}" ({first.where}) change {_subject(edit, name)} differently'
                    hint = "remove one, or settle it with a patch in a pack that requires both"
                    yield error("patch-conflict", edit.where, message, hint)


def _disagree(first: Edit, second: Edit) -> bool:
    if first.key == second.key:
        return bool(first.change.new != second.change.new)
    return _covers(first, second) or _covers(second, first)


def _subject(edit: Edit, name: str) -> str:
    return f"{quoted(edit.change.path)} of {quoted(name)}"
