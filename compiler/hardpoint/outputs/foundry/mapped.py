"""Actors and items, made by a game's mapping."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import orjson

from hardpoint.diagnostics import Diagnostic, Failure, has_errors, warning
from hardpoint.language.names import listing, quoted
from hardpoint.model import Entry, Field, Values
from hardpoint.outputs.bundle import small_json
from hardpoint.outputs.foundry.compendium import SORT_STEP, Document
from hardpoint.outputs.foundry.module import ACTORS, ITEMS, Module, document_id, inert
from hardpoint.present.credits import credit
from hardpoint.present.inert import lines, one_line
from hardpoint.present.presenter import Presenter
from hardpoint.present.rolls import formula_of
from hardpoint.present.values import is_shown
from hardpoint.resolve.mapped import System, fill, read_system, rule_for
from hardpoint.resolve.seen import Seen, Style
from hardpoint.workers import shared_map

_GROUPS = {"actors": ACTORS, "items": ITEMS}


class _FoundryStyle(Style):
    def __init__(self, module: Module, presenter: Presenter) -> None:
        super().__init__(presenter.edition)
        self.module, self.presenter = module, presenter
        self.borrowed: list[tuple[str, str]] = []  # the name and the words, for text from outside the edition

    def inert(self, text: str) -> str:
        return inert(text)

    def written(self, form: str, owner: Entry, field: Field | None, value: Any) -> str:
        if form == "formula":
            return formula_of(str(value)) or ""
        writer = self.presenter.writer(owner)
        is_prose = field and field.format == "markdown" and isinstance(value, str)
        if is_prose and value == owner.text and "{rating}" not in value:
            html = self.presenter.text(owner)  # already rendered
        else:
            html = writer.text(value) if is_prose else writer.value(field, value)
        if is_prose and owner.ref in self.edition.outside:
            self.borrowed.append((owner.name, one_line(html).partition("{rating}")[0]))
        return self.module.enriched(html) if form == "html" else inert(lines(html))

    def extra(self, name: str, seen: Seen) -> str | None:
        if name == "facts":
            return inert("; ".join(self._facts(seen))) or None
        entry = (seen.target or seen).owner
        if name == "credit":
            return inert(credit(entry.pack))
        if seen.outer and not seen.target:
            return None
        # A mapping may reach an entry that has no page, and so no picture, in this module.
        if entry.ref not in self.module.pages:
            return None
        if name == "page":
            return self.module.enriched(self.presenter.fragment(entry))
        return entry.image and self.module.image_path(entry.image.name)

    def _facts(self, seen: Seen) -> Iterator[str]:
        """The labelled values that are phrases, not paragraphs or lists of things."""
        if seen.target:
            yield from self._facts(seen.target)
        writer = self.presenter.writer(seen.owner)
        own = seen.kind.own if seen.kind and not seen.target else seen.field
        for key, part in own.properties.items():
            value = seen.values.get(key)
            is_long = part.format == "markdown" or bool(part.items and part.items.properties and not part.items.refs)
            if value is not None and key not in ("name", "rating") and not is_long and is_shown(part, value):
                yield part.title if value is True else f"{part.title}: {one_line(writer.value(part, value))}"


def system_of(module: Module) -> System:
    problems: list[Diagnostic] = []
    system = read_system(module.screen.full.edition.project, module.game, problems)
    if has_errors(problems):
        raise Failure("its mapping has mistakes", problems)
    return system


def mapped(module: Module, system: System, problems: list[Diagnostic]) -> Iterator[tuple[Document, Entry]]:
    """Made at once, so that a mapping that fails stops this output alone."""
    screen = module.screen
    public, full = _FoundryStyle(module, screen.public), _FoundryStyle(module, screen.full)

    def make(entry: Entry) -> tuple[str, bool, bytes, list[str]] | None:
        rule = rule_for(system, full, entry)
        if rule is None:
            return None
        hidden = entry.ref in screen.hidden or not rule[0].players
        style, shown = (full, entry) if hidden else (public, screen.side(entry)[1])
        style.borrowed.clear()
        filled = fill(system, style, shown, rule)
        # What the entry's own page prints has had its warning.
        lenders = [name for name, words in style.borrowed if words not in one_line(screen.fragment(entry))]
        # As JSON it is quicker to hand over, and smaller to keep.
        return rule[0].group, hidden, small_json(_stored(module, entry, filled)), lenders

    kinds = {kind for rule, _ in system.rules for kind in rule.kinds}
    entries = [entry for entry in module.entries if entry.kind in kinds]
    for entry, made in zip(entries, shared_map(make, entries), strict=True):
        if made:
            group, hidden, document, lenders = made
            if lenders and "borrowed-text" not in entry.waived:
                problems.append(_borrowed(entry, lenders))
            yield Document(_GROUPS[group], hidden, entry.ref, entry.chapter, partial(orjson.loads, document)), entry


def _borrowed(entry: Entry, lenders: list[str]) -> Diagnostic:
    names = listing([quoted(name) for name in dict.fromkeys(lenders)])
    hint = "add `waive: {borrowed-text: your reason}` if you may publish it"
    return warning("borrowed-text", entry.where, f"in Foundry this has the text of {names} from another pack", hint)


def _stored(module: Module, entry: Entry, filled: Values) -> Values:
    """An item's id follows from its name, so adding another beside it changes nothing."""
    seen: dict[str, int] = {}
    for position, item in enumerate(filled.get("items", ()), 1):
        seen[item["name"]] = number = seen.get(item["name"], 0) + 1
        item["_id"] = document_id(f"{entry.ref}/{item['name']}/{number}")
        item.setdefault("system", {})
        item.setdefault("flags", {})
        item |= {"effects": [], "sort": position * SORT_STEP}
    return {"system": {}, **filled, "effects": [], "flags": filled.get("flags", {}) | module.flags(entry)}
