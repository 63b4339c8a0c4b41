"""Values as the YAML that a person would have typed."""

import json
import re
from typing import Any

from hardpoint.load import cells
from hardpoint.load.events import Quoted
from hardpoint.load.lines import in_quotes

WIDTH = 110
_PLAIN = re.compile(r"(?:[\w(+.$]|-\S)(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<!\s)")
_ENDS_FLOW = re.compile(r"[,\[\]{}:?]")


def scalar(value: Any, in_brackets: bool = False) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    if not value.isprintable():
        return cells.in_quotes(value)
    is_plain = _PLAIN.fullmatch(value) and not (in_brackets and _ENDS_FLOW.search(value))
    return value if is_plain and not isinstance(value, Quoted) else in_quotes(value)


def flow(value: Any, in_brackets: bool = False) -> str:
    """On one line."""
    if isinstance(value, list):
        return f"[{', '.join(flow(item, True) for item in value)}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key, True)}: {flow(part, True)}" for key, part in value.items()) + "}"
    return scalar(value, in_brackets)


def comment(text: str) -> str:
    return "# " + " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _is_block_text(value: Any) -> bool:
    """Text of several lines that `|` keeps as it is."""
    if not isinstance(value, str) or "\n" not in value or value[0].isspace() or value.endswith("\n\n"):
        return False
    return all(line.isprintable() and (line.strip() or not line) for line in value.split("\n"))


def _is_short(value: Any) -> bool:
    if not isinstance(value, list | dict) or not value:
        return True
    return len(line := flow(value)) <= WIDTH - 10 and "\\n" not in line


def field_lines(key: str, value: Any, step: int = 2, remark: str = "") -> list[str]:
    """`step` is how far the author indents a list under its key, which may be not at all."""
    head, tail, inward = f"{scalar(key)}:", f"  {comment(remark)}" if remark else "", " " * (step or 2)
    if _is_block_text(value):
        lines = [line and inward + line for line in value.removesuffix("\n").split("\n")]
        return [f"{head} {'|' if value.endswith(chr(10)) else '|-'}{tail}", *lines]
    has_rows = isinstance(value, list) and any(isinstance(item, list | dict) for item in value)
    if not value or (not has_rows and key != "rows" and _is_short(value)):
        return [f"{head} {flow(value)}{tail}"]
    if isinstance(value, dict):
        return [head + tail, *indented(mapping_lines(value, step), inward)]
    return [head + tail, *indented([line for item in value for line in _item_lines(item, step)], " " * step)]


def mapping_lines(values: dict[str, Any], step: int = 2) -> list[str]:
    return [line for key, value in values.items() for line in field_lines(key, value, step)]


def _item_lines(item: Any, step: int) -> list[str]:
    return dashed(mapping_lines(item, step) if isinstance(item, dict) and not _is_short(item) else [flow(item)])


def indented(lines: list[str], indent: str) -> list[str]:
    return [line and indent + line for line in lines]


def dashed(lines: list[str], dash: str = "- ") -> list[str]:
    """As an item of a list."""
    return [dash + lines[0], *indented(lines[1:], " " * len(dash))]
