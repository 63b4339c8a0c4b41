"""Gives each entry its id, and finds entries by name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from hardpoint.diagnostics import Diagnostic, Span, Where, error
from hardpoint.language.names import Suggester, a, fold, is_id, listing, quoted, slug
from hardpoint.load.content import ANY_NAME, Content, Item
from hardpoint.model import Entry, Kind, Pack

_LINK = re.compile(r"\[\[[^\[\]]*\]\]")


class Named(Protocol):
    ref: str
    pack: Pack
    kind: Kind
    id: str
    name: str


_Named = TypeVar("_Named", bound=Named)


class Names(Generic[_Named]):
    """Matches what people type against names, ids and aliases."""

    def __init__(self) -> None:
        self._holders: dict[str, list[_Named]] = {}

    def add(self, entry: _Named, names: Iterable[str]) -> None:
        for name in names:
            holders = self._holders.setdefault(fold(name), [])
            if not holders or holders[-1] is not entry:
                holders.append(entry)

    def matches(
        self, text: str, levels: Iterable[tuple[str, ...]], kinds: tuple[Kind, ...] = (), but: Any = None
    ) -> list[_Named]:
        """The matches in the first group of packs that has any. The whole text is tried before `kind/name`."""
        key = fold(text)
        for name, kind, pack in _readings(key):
            holders = self._holders.get(name, ())
            for packs in levels if holders else ():
                found = [
                    entry
                    for entry in holders
                    if entry.pack.id in packs
                    and (not kinds or entry.kind in kinds)
                    and entry is not but
                    and (not kind or kind in entry.kind.spellings)
                    and (not pack or pack == fold(entry.pack.id))
                ]
                if found:
                    # A full reference names one entry, whatever others are called.
                    exact = [entry for entry in found if fold(entry.id) == name] if kind else []
                    return exact or list(dict.fromkeys(found))
        return []


def names_of(entries: Iterable[Entry]) -> Names[Entry]:
    names: Names[Entry] = Names()
    for entry in entries:
        names.add(entry, (entry.name, entry.id, *entry.aliases))
    return names


def _readings(key: str) -> list[tuple[str, str, str]]:
    if "/" not in key:
        return [(key, "", "")]
    first, rest = (part.strip() for part in key.split("/", 1))
    second, _, last = (part.strip() for part in rest.partition("/"))
    return [(key, "", ""), (rest, slug(first) or "/", ""), (last, slug(second) or "/", first), (rest, "", first)]


@dataclass(eq=False, repr=False, slots=True)
class Draft:
    """An entry that has a name, and whose other values are still text."""

    ref: str
    pack: Pack
    kind: Kind
    id: str
    name: str
    item: Item
    aliases: tuple[str, ...] = ()


class Index:
    def __init__(self, content: Content, problems: list[Diagnostic]) -> None:
        self.names: Names[Draft] = Names()
        self.drafts: dict[str, Draft] = {}
        self._unread = {pack: _LINK.sub("", text) for pack, text in content.unread.items()}
        self.sources = {item.where.source.name: item.where.source for item in content.items}
        self._packs = tuple(content.unread)
        self._suggesters: dict[tuple[Pack, tuple[Kind, ...]], Suggester] = {}
        self.pictures: dict[Pack, Suggester] = {}  # filled when an image is missing
        taken: dict[str, Draft] = {}
        for item in content.items:
            if item.kind:
                self._add(item, item.kind, taken, problems)

    def _add(self, item: Item, kind: Kind, taken: dict[str, Draft], problems: list[Diagnostic]) -> None:
        raw = item.raw if "".join(item.raw).islower() else {fold(key): value for key, value in item.raw.items()}
        name, given, aliases = _text(raw.get("name")), _text(raw.get("id")), raw.get("aliases")
        id_ = given or slug(name)
        draft = Draft(f"{item.pack.id}/{kind.name}/{id_}", item.pack, kind, id_, name, item)
        other = taken.setdefault(draft.ref.casefold(), draft)
        if given and not is_id(given):
            hint = f"an id has letters, digits and hyphens: id: {slug(given) or slug(name) or 'my-entry'}"
            problems.append(error("bad-id", item.where.at("id"), f"{quoted(given)} cannot be an id", hint))
        elif name and not id_:
            message = f"the name {quoted(name)} has no letter or digit to make an id from"
            problems.append(error("bad-id", item.where.at("name"), message, "add a line such as `id: my-entry`"))
        elif id_ and other is not draft:
            message = f"the id {quoted(id_)} already belongs to {quoted(other.name)} at {other.item.where}"
            hint = f"rename this one, or give it its own id, such as `id: {id_.lower()}-2`"
            problems.append(error("duplicate-id", item.where.at("id" if given else "name"), message, hint))
        if other is not draft:
            draft.ref += f"#{len(self.drafts)}"  # its other values are still checked
        self.drafts[draft.ref] = draft
        if other is draft or fold(other.name) != fold(name):
            if aliases:
                draft.aliases = tuple(map(_text, aliases if isinstance(aliases, list) else [aliases]))
            self.names.add(draft, filter(None, (name, id_, *draft.aliases)))

    def matches(self, text: str, pack: Pack, kinds: tuple[Kind, ...] = (), but: Draft | None = None) -> list[Draft]:
        return self.names.matches(text, ((pack.id,), pack.needs), kinds, but)

    def find(
        self,
        text: str,
        pack: Pack,
        where: Where,
        problems: list[Diagnostic],
        kinds: tuple[Kind, ...] = (),
        but: Draft | None = None,
        needle: str = "",
    ) -> Draft | None:
        """The one entry that a reference means. Otherwise the problem is reported, unless it follows from another."""
        found = self.matches(text, pack, kinds, but)
        if len(found) == 1:
            return found[0]
        if found:
            problems.append(_ambiguous(text, found, where.span(needle=needle)))
        elif not self._may_be_unread(text, pack):
            what = listing([kind.title.lower() for kind in kinds], "or") or "entry"
            other = "other " if but and self.matches(text, pack, kinds) else ""
            message, hint = f"there is no {other}{what} called {quoted(text)}", self._hint(text, pack, kinds, but)
            problems.append(error("unknown-ref", where.span(needle=needle), message, hint))
        return None

    def _may_be_unread(self, text: str, pack: Pack) -> bool:
        name = fold(text).rpartition("/")[2].rstrip("0123456789d+ ") or fold(text)
        texts = [self._unread[other] for other in (pack.id, *pack.needs)]
        return pack.incomplete or any(ANY_NAME in t or name in t or name.replace("-", " ") in t for t in texts)

    def _hint(self, text: str, pack: Pack, kinds: tuple[Kind, ...], but: Draft | None) -> str | None:
        if other := next((d for d in self.matches(text, pack, but=but)), None):
            return f"{quoted(other.name)} is {a(other.kind.title.lower())}"
        if other := next(iter(self.names.matches(text, [self._packs], kinds, but)), None):
            return f'it is in the pack "{other.pack.id}", which is not in this pack\'s `requires`'
        if (pack, kinds) not in self._suggesters:
            seen = [d for d in self.drafts.values() if d.pack is pack or d.pack.id in pack.needs]
            self._suggesters[pack, kinds] = Suggester(d.name for d in seen if not kinds or d.kind in kinds)
        if ", " in text and all(self.matches(part, pack, kinds) for part in text.split(", ")):
            return f"for several, use brackets: [{text}]"
        if "#" in text and self.matches(whole := text.partition("#")[0], pack, kinds):
            return f"a link leads to a whole entry: [[{whole}]]"
        meant = self._suggesters[pack, kinds].closest(text.rpartition("/")[2])
        return f'did you mean "{meant}"?' if meant and not (but and meant == but.name) else None


def _text(raw: Any) -> str:
    return raw.strip() if isinstance(raw, str) else ""


def _ambiguous(text: str, found: list[Draft], span: Span) -> Diagnostic:
    shown = found[:6]
    is_one_pack = len({draft.pack for draft in found}) == 1
    names = [f"{draft.kind.name}/{draft.id}" if is_one_pack else draft.ref for draft in shown]
    places = listing([f"{name} ({draft.item.where})" for name, draft in zip(names, shown, strict=True)], "or")
    return error("ambiguous-ref", span, f"{quoted(text)} could be {places}", f"write {listing(names, 'or')}")
