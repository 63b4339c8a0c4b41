"""The rows of the contents and the index."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hardpoint.language.names import fold, natural_order
from hardpoint.model import Entry
from hardpoint.present.words import Say

_MOST_IN_CONTENTS = 130


class Row(NamedTuple):
    name: str
    anchor: str
    detail: str = ""


def in_contents(entries: list[Entry]) -> set[str]:
    """Every entry of a short book; in a longer one its rules and tables, or none. The index has them all."""
    choices: tuple[list[Entry], ...] = (entries, [entry for entry in entries if not entry.kind.pack], [])
    return next({entry.ref for entry in choice} for choice in choices if len(choice) <= _MOST_IN_CONTENTS)


def index(entries: Iterable[Entry], say: Say) -> dict[str, list[Row]]:
    """Names and aliases under their first letters. Entries of one name are told apart by kind, or else by pack."""
    named = [(fold(name).lstrip("\"'("), name, entry) for entry in entries for name in (entry.name, *entry.aliases)]
    names, kinds = Counter(key for key, _, _ in named), Counter((key, entry.kind) for key, _, entry in named)
    letters: dict[str, list[Row]] = {}
    for key, name, entry in sorted(named, key=lambda row: (_letter(row[0]), natural_order(row[0]), row[2].ref)):
        if name != entry.name:
            detail = entry.name
        elif kinds[key, entry.kind] > 1:
            detail = entry.pack.name
        else:
            detail = "" if names[key] == 1 else entry.kind.title if entry.kind.pack else say(entry.kind.title)
        letters.setdefault(_letter(key), []).append(Row(name, entry.ref, detail))
    return letters


def _letter(key: str) -> str:
    """Digits, signs and scripts that have no capitals share one heading."""
    return key[0].upper() if key[:1].islower() else "#"
