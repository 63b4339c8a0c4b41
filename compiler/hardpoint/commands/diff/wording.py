"""Two values of a field, and what a player is told about the difference."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hardpoint.commands.diff.matching import WordMatcher
from hardpoint.language.names import fold
from hardpoint.model import Edition, Entry, Field
from hardpoint.present.markup import plain
from hardpoint.present.values import Writer
from hardpoint.resolve.paths import item_name

_WHOLE = 12  # words, up to which a text is shown whole
_AROUND = 3


class Side(NamedTuple):
    """One version of an entry."""

    entry: Entry
    writer: Writer

    def said(self, field: Field | None, value: Any) -> str:
        if isinstance(value, dict):
            facts = [_lower(plain(fact)) for fact in self.writer.facts(field, value)]
            name, rest = plain(self.writer.name(field, value)), ", ".join(facts)
            text = self.said(field and field.holder(value).child("text"), value["text"]) if "text" in value else ""
            return ": ".join(filter(None, (f"{name} ({rest})" if name and rest else name or rest, text)))
        is_prose = field and field.format == "markdown" and isinstance(value, str)
        return plain(self.writer.text(value) if is_prose else self.writer.value(field, value))


def side(edition: Edition, entry: Entry) -> Side:
    return Side(entry, Writer(edition, entry.mentions, lambda phrase, /, **_: phrase, None))


def text_changes(old: str, new: str) -> str:
    """The words that differ, with a few on each side."""
    before, after = old.split(), new.split()
    if max(len(before), len(after)) <= _WHOLE:
        return f'"{old}" → "{new}"'
    start = next((i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), 0)
    start = max(0, start - _AROUND - 1)
    matcher = WordMatcher(before[start:], after[start:])
    if not start and matcher.ratio() < 0.4:
        return f'now reads "{new}"'

    def excerpt(words: list[str], low: int, high: int) -> str:
        low, high = low + start, high + start
        return f'"{"… " * (low > 0)}{" ".join(words[low:high])}{" …" * (high < len(words))}"'

    groups = matcher.get_grouped_opcodes(_AROUND)
    return "; ".join(f"{excerpt(before, g[0][1], g[-1][2])} → {excerpt(after, g[0][3], g[-1][4])}" for g in groups)


def _join(*words: str) -> str:
    return " ".join(filter(None, words))


def _lower(title: str) -> str:
    """`Damage` goes into a sentence as damage, and `HP` stays."""
    return title[:1].lower() + title[1:] if title[1:2].islower() else title


class Comparison:
    def __init__(self, old: Side, new: Side, renamed: dict[str, str]) -> None:
        """`renamed` gives the new ref of each old entry, so that what only names it has not changed."""
        self.old, self.new, self.renamed = old, new, renamed

    def values(self, label: str, fields: tuple[Field | None, Field | None], old: Any, new: Any) -> Iterator[str]:
        """`fields` describe the old value and the new one, since the schema may have changed too."""
        field = fields[1] or fields[0]
        old, new = (None if value is False or value in ("", [], {}) else value for value in (old, new))
        if old == new or (field and field.hidden):
            return
        shapes = {type(value) for value in (old, new) if value is not None}
        if shapes == {list} and any(isinstance(item, dict) for item in (*(old or ()), *(new or ()))):
            yield from self._items(label, fields, old or [], new or [])
        elif isinstance(old, dict) and isinstance(new, dict) and self._target(old, True) == self._target(new):
            yield from self.mapping(label, fields, old, new)
        elif change := self._change(fields, old, new):
            yield _join(label, change)

    def _change(self, fields: tuple[Field | None, Field | None], old: Any, new: Any) -> str:
        before = "" if old is None else self.old.said(fields[0], old)
        after = "" if new is None else self.new.said(fields[1], new)
        field = fields[1] or fields[0]
        if before == after:
            return ""
        if old is True or new is True:
            return f"{before.lower() or 'no'} → {after.lower() or 'yes' * (new is True) or 'no'}"
        if field and field.format == "markdown":
            if before and after:
                return text_changes(before, after)
            return f'added: "{after}"' if after else "removed"
        return f"{before or 'none'} → {after or 'none'}"

    def _target(self, item: Any, is_old: bool = False) -> str | None:
        ref = item.get("ref") if isinstance(item, dict) else None
        return self.renamed.get(ref, ref) if is_old and ref else ref

    def mapping(self, label: str, fields: tuple[Field | None, Field | None], old: Any, new: Any) -> Iterator[str]:
        holders = [field and field.holder(value) for field, value in zip(fields, (old, new), strict=True)]
        for key in dict.fromkeys((*new, *old)):
            if "ref" not in new or key not in ("ref", "name"):
                parts = (holders[0] and holders[0].child(key), holders[1] and holders[1].child(key))
                part = parts[1] or parts[0]
                title = _lower(part.title) if part and part.name == key else key
                is_named = bool(part and part.items and not part.items.refs and "name" in part.items.properties)
                full_label = _join(label, title)
                if is_named:
                    yield from self._items(full_label, parts, old.get(key) or [], new.get(key) or [], label)
                else:
                    yield from self.values(full_label, parts, old.get(key), new.get(key))

    def _items(
        self, label: str, fields: tuple[Field | None, Field | None], old: Any, new: Any, short: str | None = None
    ) -> Iterator[str]:
        """Items are paired by name. `short` is the label without the list's title, where a name says enough."""
        if not isinstance(old, list) or not isinstance(new, list):
            yield from self.values(label, fields, old, new)
            return
        if old == new or any(field and field.hidden for field in fields):
            return
        inner = (fields[0] and fields[0].child(0), fields[1] and fields[1].child(0))
        before, after = self._keyed(old, True), self._keyed(new, False)
        for position, (key, item) in enumerate(after.items(), 1):
            name = (key[0] and item_name(item)) or str(position)
            if key in before:
                start = label if short is None or name.isdecimal() else short
                yield from self.values(_join(start, name), inner, before[key], item)
            else:
                yield f"{label}: added {self.new.said(inner[1], item)}"
        for key in (key for key in before if key not in after):
            yield f"{label}: removed {(key[0] and item_name(before[key])) or self.old.said(inner[0], before[key])}"

    def _keyed(self, items: list[Any], is_old: bool) -> dict[tuple[str, int], Any]:
        seen: dict[str, int] = {}
        keyed = {}
        for item in items:
            typed = item.get("name", "") if isinstance(item, dict) else item
            name = self._target(item, is_old) or fold(str(typed))
            seen[name] = seen.get(name, 0) + 1
            keyed[name, seen[name]] = item
        return keyed
