"""Compares two editions, entry by entry."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hardpoint.commands.diff.rows import row_changes
from hardpoint.commands.diff.wording import Comparison, Side, side
from hardpoint.language.names import fold
from hardpoint.model import Edition, Entry, Patch
from hardpoint.present.markup import plain

SECTIONS = ("Added", "Removed", "Renamed", "Changed", "House rules")
_COMMON = ("text", "tags", "note", "gm", "secret", "source")


class Erratum(NamedTuple):
    section: str
    subject: str
    detail: str  # goes straight on from the subject


def errata(old: Edition, new: Edition) -> list[Erratum]:
    renamed = _successors(old, new)
    former = {ref: old.entries[was] for was, ref in renamed.items()}
    found = list(_packs(old, new))
    for ref, entry in new.entries.items():
        was = former.get(ref)
        if was is None and entry.pack.id in old.packs:
            found.append(Erratum("Added", entry.name, f" ({entry.kind.title.lower()})"))
        elif was is not None:
            before, after = side(old, was), side(new, entry)
            if was.name != entry.name:
                found.append(Erratum("Renamed", was.name, f" → {entry.name}"))
            found += (Erratum("Changed", entry.name, f": {change}") for change in _changes(before, after, renamed))
            found += _house_rules(before, after)
    gone = (entry for ref, entry in old.entries.items() if ref not in renamed and entry.pack.id in new.packs)
    found += (Erratum("Removed", entry.name, f" ({entry.kind.title.lower()})") for entry in gone)
    return sorted(found, key=lambda erratum: SECTIONS.index(erratum.section))


def _packs(old: Edition, new: Edition) -> Iterator[Erratum]:
    """A pack that comes or goes whole is one line."""
    for section, edition, other in (("Added", new, old), ("Removed", old, new)):
        for pack in (pack for pack in edition.packs.values() if pack.id not in other.packs):
            yield Erratum(section, pack.name, " (the whole pack)")
    for pack in new.packs.values():
        was = old.packs.get(pack.id, pack)
        if was.name != pack.name:
            yield Erratum("Renamed", was.name, f" → {pack.name}")
        if was.version != pack.version:
            yield Erratum("Changed", pack.name, f": version {was.version or 'none'} → {pack.version or 'none'}")


def _successors(old: Edition, new: Edition) -> dict[str, str]:
    """The new ref of each old entry: the same one, or that of the one new entry that has its name or its content."""
    found = {ref: ref for ref in old.entries if ref in new.entries}
    clues: tuple[Callable[[Entry], Iterable[str]], ...] = (
        lambda entry: map(fold, (entry.name, entry.id, *entry.aliases)),
        lambda entry: [repr((entry.text.split(), entry.fields))] if entry.text or len(entry.fields) > 1 else [],
        lambda entry: [" ".join(entry.text.split())] if len(entry.text) > 40 else [],
    )
    for clue in clues:
        before, after = _holders(old, set(found), clue), _holders(new, set(found.values()), clue)
        taken = set(found.values())
        for key, (was, *more) in before.items():
            if not more and len(after.get(key, ())) == 1 and was not in found and after[key][0] not in taken:
                found[was] = after[key][0]
                taken.add(after[key][0])
    return found


def _holders(edition: Edition, paired: set[str], clue: Callable[[Entry], Iterable[str]]) -> dict[object, list[str]]:
    holders: dict[object, list[str]] = {}
    for ref, entry in edition.entries.items():
        for key in dict.fromkeys(clue(entry)) if ref not in paired else ():
            holders.setdefault((entry.kind.name, key), []).append(ref)
    return holders


def _changes(old: Side, new: Side, renamed: dict[str, str]) -> Iterator[str]:
    def values(entry: Entry) -> dict[str, object]:
        own = {name: value for name, value in entry.fields.items() if not (entry.table and name == "rows")}
        return own | {name: list(entry.tags) if name == "tags" else getattr(entry, name) for name in _COMMON}

    was, entry = old.entry, new.entry
    yield from Comparison(old, new, renamed).mapping("", (was.kind.whole, entry.kind.whole), values(was), values(entry))
    if was.fields != entry.fields:
        yield from row_changes(old, new)
    if (was.image and was.image.name) != (entry.image and entry.image.name):
        yield "new picture" if entry.image else "picture removed"
    if was.banned != entry.banned:
        yield "now out of play" if entry.banned else "back in play"


def _house_rules(old: Side, new: Side) -> Iterator[Erratum]:
    """What a house rule changes is listed with the other changes. This says whose it is, and why."""

    def reasons(version: Side) -> dict[tuple[str, str], Patch]:
        return {(patch.pack.id, plain(version.writer.text(patch.why))): patch for patch in version.entry.patches}

    before, after = reasons(old), reasons(new)
    for word, some, others in (("new", after, before), ("withdrawn", before, after)):
        for (_, why), patch in ((key, patch) for key, patch in some.items() if key not in others):
            yield Erratum("House rules", new.entry.name, f": {word} in {patch.pack.name}{'. ' * bool(why)}{why}")
