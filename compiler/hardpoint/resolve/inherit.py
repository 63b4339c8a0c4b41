"""Each entry's values: its parent's as patched, its own, `set`, `remove`, `add`, and then its patches."""

from collections.abc import Container
from typing import NamedTuple

from hardpoint.diagnostics import Diagnostic, error
from hardpoint.language.names import key_form, listing, quoted
from hardpoint.load.kinds import core_field
from hardpoint.model import Mentions, Values
from hardpoint.resolve.bind import Binder
from hardpoint.resolve.edits import Editor, State
from hardpoint.resolve.index import Draft, Index
from hardpoint.resolve.patch import Pending, apply_patches

_NOT_INHERITED = frozenset(("name", "id", "aliases", "waive", "extends", "set", "add", "remove"))


class Typed(NamedTuple):
    values: Values
    mentions: Mentions
    parent: Draft | None


class Typing(dict[Draft, Typed]):
    """Each entry's own values, typed when they are first asked for."""

    def __init__(self, index: Index, problems: list[Diagnostic]) -> None:
        self.index, self._problems = index, problems

    def __missing__(self, draft: Draft) -> Typed:
        return self.setdefault(draft, _type_entry(draft, self.index, self._problems))

    def lineage(self, draft: Draft, known: Container[str]) -> list[Draft]:
        """The entry and its ancestors, up to the first that is known."""
        chain = {draft: None}
        while (parent := self[draft].parent) and parent.ref not in known and parent not in chain:
            chain[draft := parent] = None
        if parent in chain:
            circle = list(chain)[list(chain).index(parent) :]
            message = f"{listing([quoted(d.name) for d in circle])} extend each other, so none has a starting point"
            where = parent.item.where.at("extends")
            self._problems.append(error("extends-circle", where, message, "remove one `extends`"))
            self[draft] = self[draft]._replace(parent=None)
        return list(chain)


def _type_entry(draft: Draft, index: Index, problems: list[Diagnostic]) -> Typed:
    item, mentions = draft.item, Mentions()
    binder = Binder(index, draft.pack, item.where, mentions, problems)
    if draft.kind.broken:
        common = core_field("entry")
        values = binder.fields(common, {k: v for k, v in item.raw.items() if key_form(k) in common.properties}, ())
    else:
        values = binder.fields(draft.kind.whole, item.raw, ())
    if not draft.name and values.get("name", "") is not None:
        hint = "add a line `name: ...`; if these are more fields of the entry above, remove the dash"
        problems.append(error("missing-field", item.where, f'this {draft.kind.title.lower()} needs a "name"', hint))
    if item.chapter:
        values.setdefault("chapter", item.chapter)
    if values.get("image"):
        values["image"] = binder.image(values["image"], item.where.at("image"))
    parent = None
    if values.get("extends"):
        parent = index.find(values["extends"], draft.pack, item.where.at("extends"), problems, (draft.kind,), draft)
    return Typed(values, mentions, parent)


class States(dict[str, State]):
    """By ref, made when they are first asked for."""

    def __init__(self, typed: Typing, patches: dict[str, list[Pending]], problems: list[Diagnostic]) -> None:
        self._typed, self._patches, self._problems = typed, patches, problems

    def __missing__(self, ref: str) -> State:
        for draft in reversed(self._typed.lineage(self._typed.index.drafts[ref], self)):
            self[draft.ref] = self._merged(draft)
        return self[ref]

    def _merged(self, draft: Draft) -> State:
        (values, mentions, parent), index = self._typed[draft], self._typed.index
        state = State(draft, values, dict(mentions))
        state.incomplete = draft.kind.broken or ("extends" in values and parent is None)
        if parent:
            _inherit(state, self[parent.ref])
        if "set" in values or "add" in values or "remove" in values:
            Editor(state, index, draft.pack, self._problems).apply(draft.item.raw, draft.item.where)
        if draft.ref in self._patches:
            apply_patches(state, self._patches[draft.ref], index, self._problems)
        return state


def _inherit(state: State, parent: State) -> None:
    inherited = {k: v for k, v in parent.values.items() if k not in _NOT_INHERITED and k not in state.values}
    state.origins = {(key,): parent.locate((key,)) for key in inherited}
    state.origins |= {trail: origin for trail, origin in parent.origins.items() if trail[0] in inherited}
    if parent.mentions:
        parts = state.draft.kind.whole.walk(inherited) if not parent.incomplete else ()
        texts = (text for _, text, _ in parts if isinstance(text, str) and text in parent.mentions)
        state.mentions = {text: parent.mentions[text] for text in texts} | state.mentions
    state.values = inherited | state.values
    state.parent = parent
    state.incomplete |= parent.incomplete
