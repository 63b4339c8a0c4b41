"""A character's attributes and roll macros. They come from its kind's schema, and need no particular sheet."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from hardpoint.language.formula import FormulaError, as_text
from hardpoint.model import Entry, Field, Values
from hardpoint.outputs.bundle import Namer
from hardpoint.outputs.roll20.text import chat_text, inert, macro, roll_name
from hardpoint.present.markup import escape
from hardpoint.present.rolls import formula_of
from hardpoint.present.values import Writer, is_shown
from hardpoint.resolve.seen import Style, see

Row = tuple[str, str]


def attributes(entry: Entry, writer: Writer) -> list[Values]:
    """A value that is tracked during play starts at its maximum, so a token's bar can show it."""
    found: list[Values] = []
    for name, value in entry.fields.items():
        field = entry.kind.own.child(name)
        if field is None or field.hidden or field.format == "markdown" or _holds_things(value):
            continue
        is_number = type(value) in (int, float)
        current = (
            value if is_number else int(value) if isinstance(value, bool) else chat_text(writer.value(field, value))
        )
        most = value if is_number and field.track else ""
        found.append({"name": _attribute_name(name), "current": current, "max": most, "id": _id(entry, name)})
    return found


@lru_cache(maxsize=1024)
def _attribute_name(name: str) -> str:
    return roll_name(name).replace("-", "_")


def _id(entry: Entry, name: str) -> str:
    """A token's bar is linked to an attribute by this, so characters must not share one."""
    return "-" + blake2b(f"{entry.ref}/{name}".encode(), digest_size=10).hexdigest()[:19]


def _holds_things(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict | list) for item in value)
    return isinstance(value, dict) and "name" not in value


def abilities(macros: Iterable[tuple[str, str]], on_token: bool) -> list[Values]:
    namer = Namer()
    return [
        {"name": namer.take(name), "description": "", "istokenaction": on_token, "action": action, "order": order}
        for order, (name, action) in enumerate(macros)
    ]


def macros(entry: Entry, writer: Writer, whispered: bool) -> Iterator[tuple[str, str]]:
    """One for each field of dice, and one for each thing in a list that has dice."""
    for name, value in entry.fields.items():
        field = entry.kind.own.child(name)
        if field is None or field.hidden:
            continue
        if field.format == "dice" and (roll := _roll(value)):
            yield roll_name(field.title), macro(entry.name, [(field.title, roll)], whispered)
        for position, item in enumerate(value) if isinstance(value, list) else ():
            part = field.child(position)
            if part and isinstance(item, dict) and (rows := _rows(entry, writer, part, item, (name, position))):
                title = as_text(item.get("name", field.title))
                yield roll_name(title), macro(f"{entry.name}: {title}", rows, whispered)


def _roll(value: Any) -> str | None:
    dice = formula_of(value) if isinstance(value, str) else None
    return dice and f"[[{dice}]]"


def _rows(entry: Entry, writer: Writer, field: Field, item: Values, place: tuple[str, int]) -> list[Row]:
    """Empty where nothing is rolled. A reference has its target's values too."""
    holder, target = field.holder(item), writer.edition.find(item.get("ref", "")) if field.refs else None
    values = [(holder.child(key), value, writer) for key, value in item.items() if key not in ("ref", "name")]
    if target:
        theirs = Writer(writer.edition, target.mentions, writer.say, None)
        given = target.fields | ({"text": target.text} if target.text else {})
        parts = [(target.kind.whole.child(key), value, theirs) for key, value in given.items()]
        # A pack that is published alone takes figures from others, but not their words.
        is_ours = target.ref in writer.edition.entries
        values = [one for one in parts if is_ours or (one[0] and one[0].format != "markdown")] + values
    rows, rolls = [], False
    for part, value, its_writer in values:
        if part is None or not is_shown(part, value):
            continue
        if (part.format == "dice" and (text := _roll(value))) or (
            part.format == "range" and (text := _range_roll(entry, writer, part, value, place))
        ):
            rolls = True
        else:
            html = its_writer.value(part, value)
            text = chat_text(html.replace("{rating}", escape(str(item.get("rating", "X")))) if target else html)
        rows.append((part.title, text))
    return rows if rolls else []


def _range_roll(entry: Entry, writer: Writer, field: Field, value: Any, place: tuple[str, int]) -> str | None:
    """The dice of its `x-roll`, beside the range that they must hit."""
    style = Style(writer.edition)
    item = see(style, entry).get(place[0])[place[1]]
    try:
        dice = formula_of(as_text(field.roll.evaluate(item))) if field.roll else None
    except FormulaError:
        return None
    return dice and f"{inert(str(value))} ([[{dice}]])"
