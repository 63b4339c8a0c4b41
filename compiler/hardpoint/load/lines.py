"""The parts of a line of YAML, for saying what is wrong with it and for writing it again with quotes."""

import re
from typing import NamedTuple

from hardpoint.diagnostics import Diagnostic, Span, error

LONGEST = 20_000  # longer lines get a general message
_DASHES = r" *+(?:- +)*"
# After a dash, words with a space between them are the start of a sentence and not a field's name.
_HEAD = re.compile(rf"""{_DASHES}(?:(?:(?<!- )[\w$][^:"\[\]{{}}]{{0,40}}|[\w$.+–-]{{1,40}}|"[^"]*"):(?: +|$))?""")
_BLOCK_HEADER = re.compile(r"[|>][-+0-9]{0,2}(?: +#.*)?")
_QUOTED = r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')"""
_BRACKET = re.compile(rf"{_QUOTED}|[\[\]{{}}]")
_STOP = re.compile(r"""[\[\]{}]|,(?P<field> *["']?[\w$.+–-]+["']?:(?: |$)| *$)?""")
_START = re.compile(rf"{_QUOTED}|(?P<start>(?:\[|,|:(?= )) *)")


class Mending(NamedTuple):
    """A problem, and the lines as they should be, so that reading can go on."""

    problem: Diagnostic
    lines: dict[int, str]


class Value(NamedTuple):
    line: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line[self.start : self.end]

    @property
    def quoted_line(self) -> str:
        return self.line[: self.start] + in_quotes(self.text) + self.line[self.end :]


def in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def head(line: str) -> str:
    """The indent, dashes and field name that come before the value."""
    found = _HEAD.match(line)
    return found[0] if found else ""


def has_field(line: str) -> bool:
    return head(line).rstrip().endswith(":")


def opens_block_text(line: str) -> bool:
    return bool(head(line).strip() and _BLOCK_HEADER.fullmatch(line[len(head(line)) :].rstrip()))


def continuation(lines: list[str], number: int) -> range:
    """The lines after this one that are indented far enough to be more of its value."""
    line = lines[number]
    margin = len(line) - len(line.lstrip(" -")) if has_field(line) else indent(line)
    end = number + 1
    for later in range(number + 1, len(lines)):
        if lines[later].strip():
            if indent(lines[later]) <= margin:
                break
            end = later + 1
    return range(number + 1, end)


def block_text(lines: list[str]) -> set[int]:
    """The lines that are inside a text that starts with | or >."""
    inside: set[int] = set()
    for number, line in enumerate(lines):
        if number not in inside and ("|" in line or ">" in line) and opens_block_text(line):
            inside.update(continuation(lines, number))
    return inside


def open_bracket(line: str, column: int) -> str:
    """The innermost bracket that is open at this column."""
    opened: list[str] = []
    for found in _BRACKET.finditer(line, 0, column):
        if found[0] in ("[", "{"):
            opened.append(found[0])
        elif found[0] in ("]", "}") and opened:
            opened.pop()
    return "".join(opened[-1:])


def value_from(line: str, start: int, in_flow: bool = False) -> Value:
    """What the author meant as one value: up to the next field or item in brackets, or else the rest of the line."""
    bracket = open_bracket(line, start) or ("{" if in_flow else "")
    depth, end = 0, len(line)
    for stop in _STOP.finditer(line, start) if bracket else ():
        closes = depth == 0 and stop[0] == ("]" if bracket == "[" else "}")
        if closes or (depth == 0 and stop[0][0] == "," and (bracket == "[" or stop["field"] is not None)):
            end = stop.start()
            break
        depth = max(0, depth + (stop[0] in ("[", "{")) - (stop[0] in ("]", "}")))
    return Value(line, start, len(line[:end].rstrip()))


def starts_in_brackets(line: str) -> list[int]:
    """The columns at which a value inside brackets or braces may start."""
    return [found.end() for found in _START.finditer(line, len(head(line))) if found["start"]]


def quoting_hint(value: Value) -> str:
    if len(value.line) > 300:
        return "put the whole text in quotes"
    return f"put it in quotes: {value.quoted_line.strip()}"


def starts_badly(text: str) -> str:
    what = "a link" if text.startswith(("[[", "![[")) else "a quotation mark" if text[:1] in "\"'" else text[:1]
    return f"text that starts with {what} needs quotes round all of it"


def quote(code: str, span: Span, message: str, value: Value, lines: list[str], number: int) -> Mending:
    """Puts a value in quotes. Of one that goes on over more lines, only the first is checked further."""
    is_whole_line = value.start == len(head(value.line)) and value.end == len(value.line.rstrip())
    rest = continuation(lines, number) if is_whole_line else range(0)
    hint = "put quotes round the whole text, or write | here and the text below it" if rest else quoting_hint(value)
    return Mending(error(code, span, message, hint), dict.fromkeys(rest, "") | {number: value.quoted_line})
