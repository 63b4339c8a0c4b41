"""Each entry's values: its parent's as patched, its own, `set`, `remove`, `add`, and then its patches."""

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


def type_entries(index: Index, problems: list[Diagnostic]) -> dict[Draft, Typed]:
    """Each entry's own values, with parents before their variants."""
    typed = {draft: _type_entry(draft, index, problems) for draft in index.drafts.values()}
    ordered: dict[Draft, Typed] = {}
    for start in typed:
        chain: dict[Draft, None] = {}
        draft: Draft | None = start
        while draft and draft not in ordered and draft not in chain:
            chain[draft] = None
            draft = typed[draft].parent
        if draft in chain:
            circle = list(chain)[list(chain).index(draft) :]
            message = f"{listing([quoted(d.name) for d in circle])} extend each other, so none has a starting point"
            problems.append(error("extends-circle", draft.item.where.at("extends"), message, "remove one `extends`"))
            typed[circle[-1]] = typed[circle[-1]]._replace(parent=None)
        for draft in reversed(chain):
            ordered[draft] = typed[draft]
    return ordered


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


def merge(
    typed: dict[Draft, Typed], patches: dict[str, list[Pending]], index: Index, problems: list[Diagnostic]
) -> dict[str, State]:
    states: dict[str, State] = {}
    for draft, (values, mentions, parent) in typed.items():
        state = states[draft.ref] = State(draft, values, mentions)
        state.incomplete = draft.kind.broken or ("extends" in values and parent is None)
        if parent:
            _inherit(state, states[parent.ref])
        if "set" in values or "add" in values or "remove" in values:
            state.mentions = dict(state.mentions)
            Editor(state, index, draft.pack, problems).apply(draft.item.raw, draft.item.where)
        if draft.ref in patches:
            apply_patches(state, patches[draft.ref], index, problems)
    return states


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
