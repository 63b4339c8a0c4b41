"""Paths such as `parts.Wing.size`, by which variants and patches name a value."""

from typing import Any, NamedTuple

from hardpoint.diagnostics import Mistake, Trail
from hardpoint.language.formula import as_text
from hardpoint.language.names import did_you_mean, fold, key_form, quoted
from hardpoint.language.numbers import DASHES, exact
from hardpoint.model import Field, Values

_FIXED = ("id", "extends", "set", "add", "remove", "waive")


class PathError(Mistake):
    """With no message, the path runs into a value that was already refused."""


class Place(NamedTuple):
    trail: Trail
    field: Field | None
    value: Any
    key: tuple[str, ...]  # the same for every spelling of the path
    titles: tuple[str, ...]


def item_name(item: Any) -> str:
    """What a list item is called: its name, a row's roll, a row's text or first cell, or the value itself."""
    if isinstance(item, dict):
        name, cells = item.get("name"), item.get("cells")
        names = (str(name) if type(name) is int else name, item.get("roll"), item.get("text"))
        return next((n for n in (*names, *(cells[:1] if isinstance(cells, list) else ())) if isinstance(n, str)), "")
    return "" if item is None or isinstance(item, list) else as_text(exact(item))


def positions(items: list[Any], name: str) -> list[int]:
    def names(item: Any) -> list[Any]:
        if not isinstance(item, dict):
            return [item_name(item)]
        rated = f"{item.get('name')} {item.get('rating')}" if "rating" in item else None
        return [item_name(item), item.get("roll"), item.get("text"), rated, str(item.get("ref", "")).rpartition("/")[2]]

    wanted = fold(name.translate(DASHES))
    return [
        i for i, item in enumerate(items) if any(isinstance(n, str) and n and fold(n) == wanted for n in names(item))
    ]


def follow(root: Field, values: Values, path: str) -> Place:
    place, steps = Place((), root, values, (), ()), path.split(".")
    if key_form(steps[0]) in _FIXED:
        raise PathError(f"{quoted(steps[0])} cannot be changed with set, add or remove", "type it in the entry itself")
    if len(steps) > 100:
        raise PathError("this path is too long")
    while steps:
        is_list = isinstance(place.value, list) or (place.value is None and place.field and place.field.items)
        place, steps = _into_list(place, steps) if is_list else _into_fields(place, steps)
    return place


def _into_fields(place: Place, steps: list[str]) -> tuple[Place, list[str]]:
    values = place.value if isinstance(place.value, dict) else {}
    field = place.field.holder(values) if place.field and values else place.field
    if not isinstance(place.value, dict | None) or (field and not (field.refs or "object" in field.types)):
        raise PathError(f"{quoted(place.key[-1])} is one value, with no {quoted(steps[0])} inside it")
    known = {key_form(name): name for name in (*values, *(field.properties if field else ()))}
    name = known.get(key_form(steps[0]), steps[0].strip())
    inner = field.child(name) if field else None
    if inner is None and field and field.properties:
        hint = did_you_mean(name, [n for n in field.properties if n not in _FIXED], "the fields are")
        hint = "to change the shared entry, patch it or make a variant of it" if "ref" in values else hint
        raise PathError(f"there is no field {quoted(name)} here", hint)
    if inner and inner.computed:
        message = f"{quoted(name)} is always computed, so it cannot be changed"
        raise PathError(message, "change what it is computed from")
    if name in values and values[name] is None:
        raise PathError
    title = inner.title if inner and inner.name == name else name
    return Place((*place.trail, name), inner, values.get(name), (*place.key, name), (*place.titles, title)), steps[1:]


def _into_list(place: Place, steps: list[str]) -> tuple[Place, list[str]]:
    """A name may have dots in it, so longer ones are tried first. A number that is no name counts from 1."""
    items = place.value or []
    tries = ((positions(items, ".".join(steps[:length])), length) for length in range(len(steps), 0, -1))
    found, length = next(((found, length) for found, length in tries if found), ([], 1))
    if not found and steps[0].isdecimal() and len(steps[0]) < 9 and 0 < int(steps[0]) <= len(items):
        found = [int(steps[0]) - 1]
    if len(found) > 1:
        raise PathError(f"{len(found)} items are called {quoted(steps[0])}", f"give its number, such as {found[0] + 1}")
    if not found:
        raise missing_item(place, steps[0])
    item, name = items[found[0]], ".".join(steps[:length]).strip()
    if item is None:
        raise PathError
    inner = place.field.child(found[0]) if place.field else None
    title = item["name"] if isinstance(item, dict) and isinstance(item.get("name"), str) else name
    # The item's name says enough, unless it is only a number.
    titles = (*place.titles, title) if name[:1].isdigit() and title == name else (*place.titles[:-1], title)
    return Place((*place.trail, found[0]), inner, item, (*place.key, fold(item_name(item))), titles), steps[length:]


def missing_item(place: Place, name: str) -> PathError:
    items = place.value or []
    if any(item is None or (isinstance(item, dict) and item.get("name", "") is None) for item in items):
        return PathError()
    by_number = f"count its items from 1, as in `set: {{{place.trail[-1]}.1: }}`, which takes out the first"
    hint = did_you_mean(name, filter(None, map(item_name, items)), "it has")
    hint = hint or (by_number if items else "that list is empty")
    return PathError(f"there is no {quoted(name)} in {quoted(place.trail[-1])}", hint)


CLEARED = object()


def replaced(container: Any, trail: Trail, value: Any) -> Any:
    """A copy with the value at `trail` replaced or CLEARED. The rest is shared with the original."""
    if not trail:
        return value
    copy = {} if container is None else container.copy()
    inner = copy.get(trail[0]) if isinstance(copy, dict) else copy[trail[0]]
    copy[trail[0]] = replaced(inner, trail[1:], value)
    if copy[trail[0]] is CLEARED:
        del copy[trail[0]]
    return copy
