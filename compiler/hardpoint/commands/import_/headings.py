"""Matches a column's heading, as people spell it, to a field."""

import re
from functools import lru_cache
from typing import NamedTuple

from hardpoint.diagnostics import Trail
from hardpoint.language.names import slug
from hardpoint.model import Field, Kind

_SYNONYMS = {
    "name": "title entry",
    "text": "description desc effect details rules rulestext summary",
    "gm": "gmtext",
    "source": "page book",
    "image": "picture img art",
    "tags": "keywords",
    "aliases": "aka alsoknownas",
}


def words(heading: str) -> list[str]:
    return slug(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", heading[:200])).split("-")


def _stem(parts: list[str]) -> str:
    """One form for singular and plural, and for British and American spelling."""
    joined = "".join(parts).replace("our", "or").replace("ence", "ense")
    return re.sub(r"(?<=..)(ies|y|es|e|s)$", "", joined)


class _Spelling(NamedTuple):
    joined: str
    stem: str
    initials: str | None


def _spelling(parts: list[str]) -> _Spelling:
    return _Spelling("".join(parts), _stem(parts), _initials(parts))


@lru_cache(maxsize=256)
def _spellings(holder: Field) -> list[tuple[str, _Spelling]]:
    """Of all the names, and then of all the titles. Each cell of a sheet's first rows is held against these."""
    names = [(name, name) for name in holder.properties]
    titles = [(name, part.title) for name, part in holder.properties.items()]
    return [(name, _spelling(words(text))) for name, text in names + titles]


def _own(holder: Field, parts: list[str]) -> str | None:
    """The property that these words name. A closer way of matching wins, and a tie is no match."""
    spellings, (joined, stem, initials) = _spellings(holder), _spelling(parts)
    for matches in (
        [name for name, known in spellings[: len(holder.properties)] if known.joined == joined],
        [name for name, known in spellings if known.joined == joined],
        [name for name, known in spellings if known.stem == stem],
        [name for name, others in _SYNONYMS.items() if joined in others.split() and name in holder.properties],
        [name for name, known in spellings if initials == known.joined or known.initials == joined],
    ):
        if matches and joined:
            return matches[0] if len(set(matches)) == 1 else None
    return None


def _initials(parts: list[str]) -> str | None:
    return "".join(part[:1] for part in parts) if len(parts) > 1 else None


def _trail(holder: Field, parts: list[str]) -> Trail | None:
    """`Part 2 Size`, `parts.2.size` and `Part Size 2` all lead into a list."""
    if name := _own(holder, parts):
        return (name,)
    numbers = [part for part in parts if part.isdecimal() and len(part) < 3]
    rest = [part for part in parts if part not in numbers]
    for length in range(min(len(rest), 4) if len(numbers) < 2 else 0, 0, -1):
        if (name := _own(holder, rest[:length])) is None:
            continue
        field = holder.properties[name]
        start: Trail = (name, int(numbers[0]) if numbers else 1) if field.items else (name,)
        if field.items and length == len(rest):
            return start
        if (field.items or not numbers) and (inner := _trail(field.items or field, rest[length:])):
            return start + inner
    return None


@lru_cache(maxsize=4096)
def match(kind: Kind, heading: str) -> Trail | None:
    """Numbers in the trail label the items of a list; they need not start from 0."""
    bare = re.sub(r"[(\[][^()\[\]]*[)\]]\s*$", "", heading[:200])
    own = {_stem(words(text + end)) for text in (kind.name, kind.title) for end in ("", " name")}
    for parts in (words(heading), words(bare)):
        if trail := _trail(kind.whole, parts):
            return trail
        if _stem(parts) in own:
            return ("name",)
    return None


def match_within(kind: Kind, heading: str, lists: list[str]) -> Trail | None:
    """A bare `Size` beside a column `Part` is that part's size."""
    items = {name: item for name in lists if (item := kind.whole.properties[name].items)}
    found = [(name, 1, inner) for name, item in items.items() if (inner := _own(item, words(heading)))]
    return found[0] if len(found) == 1 else None


def field_at(kind: Kind, trail: Trail) -> Field:
    field = kind.whole
    for step in trail:
        field = field.child(step) or Field(str(step), str(step), field.where)
    return field
