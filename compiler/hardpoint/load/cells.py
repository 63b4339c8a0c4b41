"""A field's value as the text of a spreadsheet cell, and back. The CSV output and `import` share this format."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from hardpoint.language.numbers import parse_number
from hardpoint.load.events import Quoted
from hardpoint.load.schemas import BOOLEANS
from hardpoint.load.source import Source
from hardpoint.load.yaml import parse_yaml
from hardpoint.model import Field, Values

Address = Callable[[Field, Values], str]  # what to type for a reference: its name or, if that is unclear, its ref

CONTINUED = "(continued)"
_CELL_CHARACTERS = 16_000  # Excel holds 32,767, and counts an emoji as two
# A spreadsheet would run these as formulas, trim them, or take them for a number, a date or a time.
_CHANGED = r"[-=+@＝＋－＠\s]|[$€£(.]?\d[-\d.,/: eE]*[%)]?\Z|(?i:true|false)\Z|(?s:.*+)(?<=[^\S\n])"
_NEEDS_GUARD = re.compile(rf"'*(?:{_CHANGED})|'+[\[{{]")
_GUARDED = re.compile(rf"'+(?:{_CHANGED}|[\[{{])")
_WHOLE = re.compile(r"0|[1-9][0-9]{0,9}")
_BARE = re.compile(r"[^\W_][\w .'’/()+*×%!&–—-]*(?<! )")
_RATING = re.compile(r"-?\d*d?\d+(?:[-+.]\d+)?")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_SEPARATOR = re.compile(r"; *|(?<!\d),|,(?!\d{3}(?!\d))")


class CellError(ValueError):
    """The cell starts like a list or a set of fields, but is not one."""


def aside(title: str) -> str:
    """The heading of a column that is only for readers."""
    return f"({title})"


def is_aside(heading: str) -> bool:
    return bool(re.fullmatch(r"\(.+\)", heading.strip()))


def guard(text: str) -> str:
    """Text that stays text in a spreadsheet."""
    return f"'{text}" if _NEEDS_GUARD.match(text) and not _WHOLE.fullmatch(text) else text


def unguard(text: str) -> str:
    """An apostrophe that guards nothing, as in 'Tis, stays."""
    return Quoted(text[1:]) if _GUARDED.match(text) else text


def to_cell(field: Field | None, value: Any, address: Address) -> str:
    if value is None:
        return ""
    if isinstance(value, list) and field and _is_list(field):
        return guard(_items(field, value, address))
    if isinstance(value, dict) and (named := _reference(field, value, address)):
        return f"'{named}" if named[0] in "[{" else guard(named)
    if not isinstance(value, str):
        return _flow(field, value, address)
    is_unclear = not _is_text(field) and (value[:1] in "[{" or _WHOLE.fullmatch(value))
    return f"'{value}" if value and is_unclear else guard(value)


def from_cell(field: Field | None, cell: str) -> Any:
    """The tree of text that YAML would have given, or None for an empty cell. Raises CellError."""
    cell = cell.replace("\r\n", "\n")
    text = unguard(cell)
    if not isinstance(text, Quoted):
        text = re.sub(r"\A\s+|(?<![^\S\n])[^\S\n]+\Z", "", text)
    if not text:
        return None
    if field and _is_list(field):
        return _read_items(field, text)
    return _read_flow(text) if not isinstance(text, Quoted) and not _is_text(field) and _is_flow(text, "[{") else text


def split_long(row: list[str]) -> list[list[str]]:
    """A row as lines of a sheet. Cells that are too long go on in lines whose first cell is `(continued)`."""
    longest = max(map(len, row[1:]), default=0)
    if longest <= _CELL_CHARACTERS:
        return [row]
    pieces = [[cell[at : at + _CELL_CHARACTERS] for cell in row[1:]] for at in range(0, longest, _CELL_CHARACTERS)]
    return [[row[0], *pieces[0]], *([CONTINUED, *(piece and f"'{piece}" for piece in more)] for more in pieces[1:])]


def join_long(lines: Iterable[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    """Undoes `split_long`. Each line comes, and goes, with its number."""
    last: tuple[int, list[str]] | None = None
    for number, cells in lines:
        if last and cells[:1] == [CONTINUED]:
            last[1].extend([""] * (len(cells) - len(last[1])))
            for position, piece in enumerate(cells[1:], 1):
                last[1][position] += piece.removeprefix("'")
            continue
        if last:
            yield last
        last = number, list(cells)
    if last:
        yield last


def _is_list(field: Field) -> bool:
    return field.types == ("array",) and not field.enum and not field.refs


def _is_text(field: Field | None) -> bool:
    return field is not None and field.types == ("string",) and not field.refs


def _is_flow(text: str, openers: str) -> bool:
    return text[0] in openers and not text.startswith("[[")


def _reference(field: Field | None, value: Values, address: Address) -> str | None:
    """`Sturdy 2`, if a name and a rating say it all."""
    if field is None or not field.refs or "ref" not in value:
        return None
    if any(key not in ("ref", "name", "rating") for key in _typeable(field, value)):
        return None
    name = address(field, value)
    if "rating" not in _typeable(field, value):
        return name
    return f"{name} {value['rating']}" if name == value["name"] and _RATING.fullmatch(str(value["rating"])) else None


def _typeable(field: Field | None, value: Values) -> list[str]:
    """Without what the compiler added: computed values, and the chances of a table's rows."""
    holder = field and field.holder(value)
    if holder is None or not holder.properties:
        return list(value)
    return [key for key in value if (not part.computed if (part := holder.child(key)) else key in ("ref", "name"))]


def _items(field: Field, items: list[Any], address: Address) -> str:
    texts = [_flow(field.child(i), item, address) for i, item in enumerate(items)]
    if not texts or (len(texts) == 1 and texts[0][0] == "["):
        return _bracketed(texts)
    is_simple = not any(text[0] in '[{"' for text in texts) and not (field.items and field.items.format == "markdown")
    return (", " if is_simple else "\n").join(texts)


def _bracketed(texts: list[str]) -> str:
    """Two brackets in a row would start a link."""
    inside = ", ".join(texts)
    return f"[ {inside} ]" if inside[:1] == "[" else f"[{inside}]"


def _flow(field: Field | None, value: Any, address: Address) -> str:
    """One line of YAML."""
    if isinstance(value, str):
        return _flow_text(field, value)
    if isinstance(value, list):
        return _bracketed([_flow(field and field.child(i), item, address) for i, item in enumerate(value)])
    if not isinstance(value, dict):
        return orjson.dumps(value).decode()
    if named := _reference(field, value, address):
        return _flow_text(None, named)
    holder, parts = field and field.holder(value), {key: value[key] for key in _typeable(field, value)}
    if field and field.refs and "ref" in value:
        parts["ref"] = address(field, value)
        del parts["name"]
    pairs = (f"{_flow_text(None, k)}: {_flow(holder and holder.child(k), v, address)}" for k, v in parts.items())
    return "{" + ", ".join(pairs) + "}"


@lru_cache(maxsize=4096)
def _flow_text(field: Field | None, text: str) -> str:
    is_clear = _is_text(field) or (parse_number(text) is None and text.lower() not in BOOLEANS)
    return text if is_clear and _BARE.fullmatch(text) else in_quotes(text)


def in_quotes(text: str) -> str:
    """As YAML reads it, on one line."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", orjson.dumps(text).decode())


def _read_items(field: Field, text: str) -> Any:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) != 1:
        return [_read_flow(line) if _is_flow(line, '[{"') else line for line in lines]
    if _is_flow(lines[0], '[{"'):
        return _read_flow(lines[0] if lines[0][0] == "[" else f"[{lines[0]}]")
    is_prose = field.items and field.items.format == "markdown"
    return lines if is_prose else [part.strip() for part in _SEPARATOR.split(lines[0]) if part.strip()]


def _read_flow(text: str) -> Any:
    document = parse_yaml(Source("cell", Path(), text))
    if document.problems:
        raise CellError(document.problems[0].message)
    return document.tree
