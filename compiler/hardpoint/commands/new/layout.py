"""A new entry as commented lines: what it has, then what else it could have, switched off."""

from typing import Any

from hardpoint.commands.authoring import emit
from hardpoint.commands.new.samples import Sampler, as_typed
from hardpoint.language.names import listing
from hardpoint.model import Entry, Field, Values
from hardpoint.resolve.paths import item_name

_COMMON = {"tags": ["homebrew"], "gm": "What only the GM should know.", "secret": True}


def _remark(field: Field) -> str:
    inner = field.items or field
    notes = [field.description or field.title + "."]
    if len(inner.enum) > 1:
        choices = [emit.scalar(value) for value in inner.enum.values()]
        notes.append(f"{'Any' if field.items else 'One'} of: {listing(choices, 'or')}.")
    elif inner.properties and not inner.refs:
        notes.append(f"{'Each' if field.items else 'It'} takes: {', '.join(inner.typeable())}.")
    elif inner.refs and not field.description:
        notes.append(f"The name of any {listing([kind.title.lower() for kind in inner.refs], 'or')}.")
    return " ".join(notes)


def _lines(name: str, value: Any, field: Field | None, step: int, is_on: bool = True) -> list[str]:
    remark = _remark(field) if field and name != "name" else ""
    return [line if is_on else f"# {line}".rstrip() for line in emit.field_lines(name, value, step, remark)]


def entry_lines(values: Values, entry: Entry, sampler: Sampler, step: int) -> list[str]:
    """`entry` is what `values` compile to, which shows the defaults."""
    kind, known = entry.kind, entry.kind.whole.properties
    order = [name for name in ("name", "text", *known, *values) if name in values]
    lines = [line for name in dict.fromkeys(order) for line in _lines(name, values[name], known.get(name), step)]
    offered = {
        name: as_typed(field, entry.fields[name]) if name in entry.fields else sampler.value(field)
        for name, field in kind.own.typeable().items()
    }
    lines.append(emit.comment("To use one of these fields, delete the # and the space before its name:"))
    for name, value in (offered | {"chapter": entry.chapter} | _COMMON).items():
        lines += _lines(name, value, known[name], step, is_on=False) if name not in values else []
    if computed := [name for name, field in kind.own.properties.items() if field.computed and not field.hidden]:
        lines.append(emit.comment(f"Worked out for you: {', '.join(computed)}."))
    return lines


def variant_lines(values: Values, parent: Entry, sampler: Sampler, step: int) -> list[str]:
    known = parent.kind.whole.properties
    lines = [line for name, value in values.items() for line in _lines(name, value, known[name], step)]
    lines.append(emit.comment(f"It has all that {parent.name} has. To change a field, delete the # and the space:"))
    lines += _lines("text", "Say how it differs.", known["text"], step, is_on=False)
    for name, field in parent.kind.own.typeable().items():
        value = as_typed(field, parent.fields[name]) if name in parent.fields else None
        if value is not None and len(emit.flow(value)) <= emit.WIDTH:
            lines += _lines(name, value, field, step, is_on=False)
    for action, change in _changes(parent, sampler).items():
        lines += _lines(action, change, known[action], step, is_on=False)
    return lines


def _changes(parent: Entry, sampler: Sampler) -> Values:
    """A `set`, an `add` and a `remove` that work on this parent."""
    changes: Values = {}
    for name, field in parent.kind.own.typeable().items():
        items = parent.fields.get(name)
        if not (field.items and items and isinstance(items, list) and items[0] and item_name(items[0])):
            continue
        changes.setdefault("add", {name: [sampler.value(field.items, len(items))]})
        changes.setdefault("remove", {name: [item_name(items[0])]})
        last = as_typed(field.items, items[-1])
        if isinstance(last, dict) and "name" in last and not field.items.refs:
            simple = [key for key, part in last.items() if key not in ("name", "text") and isinstance(part, str | int)]
            changes |= {"set": {f"{name}.{last['name']}.{simple[-1]}": last[simple[-1]]}} if simple else {}
    return {action: changes[action] for action in ("set", "add", "remove") if action in changes}
