"""Plain words, and the author's own line rewritten, for the ways in which YAML goes wrong."""

import re
import unicodedata
from typing import NamedTuple

from hardpoint.diagnostics import Diagnostic, Span, error, warning
from hardpoint.language.names import quoted
from hardpoint.load.events import Slip
from hardpoint.load.source import Source

_LINE = re.compile(r"(?P<head> *(?:- +)*(?:(?P<key>[^\s\"'\[{*&!@`%|>#-][^:\"]{0,40}): +)?)(?P<value>\S.*?) *")
_ODD = "\u00a0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff"
_ODD_SPACE = re.compile(rf"^[ {_ODD}]*(?:-[ {_ODD}]+(?:[\w-]+:[ {_ODD}]+)?|[\w-]+:[ {_ODD}]*)|^[ {_ODD}]+$", re.M)
_QUOTES_FIRST = "YAML does not read text that starts with {} as text, unless it is in quotes"


class Mending(NamedTuple):
    problem: Diagnostic
    line: str | None  # as it should be


def in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def quoting_hint(span: Span, value: str = "") -> str:
    """The author's line with its value, or with `value`, in quotes."""
    parts = _LINE.fullmatch(span.text[:300])
    if value and "\n" not in value and value in span.text and len(span.text) < 300:
        return f"put it in quotes: {span.text.replace(value, in_quotes(value), 1).strip()}"
    if value or not parts or len(span.text) > 300:
        return "put the whole text in quotes"
    return f"put it in quotes: {(parts['head'] + in_quotes(parts['value'])).strip()}"


def mend_odd_spaces(source: Source) -> list[Diagnostic]:
    """Indents pasted from a web page hold spaces that YAML takes for letters."""
    problems = []

    def mend(indent: re.Match[str]) -> str:
        if indent[0].strip() and (odd := re.search(f"[{_ODD}]", indent[0])):
            name = f"{unicodedata.name(odd[0]).lower()} (U+{ord(odd[0]):04X})"
            message = f"this line has a {name} where YAML needs an ordinary space"
            span = source.span_at(indent.start() + odd.start())
            problems.append(error("odd-space", span, message, "delete the spaces here and type them again"))
        return re.sub(f"[{_ODD}]", " ", indent[0])

    if not source.text.isascii() and re.search(f"[{_ODD}]", source.text):
        source.mend(_ODD_SPACE.sub(mend, source.text))
    return problems


def mend_line(span: Span, line: str) -> Mending | None:
    """For a line that the parser refused: the cause, if it is one of the usual ones."""
    if re.match(r" *(?:- *)*\t", line):
        message = "this line is indented with a tab, and YAML takes only spaces"
        return Mending(
            error("tab", span, message, "replace each tab with spaces, to line up with its neighbours"), None
        )
    parts = _LINE.fullmatch(line) if len(line) < 20_000 else None
    if parts is None or not parts["head"].strip():
        return None
    value = parts["value"]
    if value[0] == "{" and re.match(r"\{\s*[\w\"'-][^{}]*:", value):
        return None
    if value[0] in "\"'" and value.count(value[0]) < 2:
        return None
    if (
        value[0] == "["
        and (value.count("[") != value.count("]") or re.search(r"\]\s*(#.*)?$", value))
        and "[[" not in value[:2]
    ):
        return None
    if value[0] in "[{*&!@`%\"'" or re.match(r"[-?:] |[|>].*[^-+\d\s]|-$", value):
        code, message = "needs-quotes", _QUOTES_FIRST.format("a link" if value.startswith("[[") else value[0])
    elif parts["key"] and re.search(r":( |$)", value):
        code, message = "colon-in-text", "a colon inside text needs quotes, or YAML takes it for a new field"
    else:
        return None
    span = span._replace(column=len(parts["head"]) + 1, width=len(value))
    return Mending(error(code, span, message, quoting_hint(span)), parts["head"] + in_quotes(value))


def syntax_error(span: Span, cause: str, context: str, opened: Span | None) -> Diagnostic:
    if opened and "quoted scalar" in context:
        if "escape" in cause or "hex" in cause:
            hint = "use single quotes, or write \\\\ for a backslash"
            return error("yaml-syntax", span, "inside double quotes, a backslash starts a special character", hint)
        return error("yaml-syntax", opened, "this quotation mark is never closed", "add the closing quote")
    if opened and "flow" in context:
        hint = "close it, put commas between its items, and put quotes round text that has [ ] { } : or , in it"
        return error("yaml-syntax", opened, "what is inside this bracket cannot be read", hint)
    if opened and "simple key" in context:
        hint = "a field is written `name: value`, with a space after the colon; text that goes on is indented further"
        return error("yaml-syntax", opened, "this line is neither a field nor a list item", hint)
    if "mapping values" in cause:
        hint = "line it up with the fields above, and check that each has a space after its colon; or quote the text"
        return error("yaml-syntax", span, "this colon comes in the middle of the text above", hint)
    if "block" in context:
        hint = "the fields of one entry start in the same column, and so do the dashes of one list"
        return error("yaml-syntax", span, "this line is not indented like its neighbours", hint)
    return error("yaml-syntax", span, f"this cannot be read as YAML: {cause}")


def explain(slip: Slip, source: Source) -> Diagnostic | None:
    span = source.span_at(slip.start, slip.end)
    match slip.code:
        case "duplicate-key":
            hint = "keep one of the two; if a new entry starts here, put a dash before it"
            return error(slip.code, span, f"{quoted(slip.detail)} is given twice", hint)
        case "cut-by-comma":
            message = f"inside braces a comma ends the value, so {quoted(slip.detail)} is cut off"
            typed = re.search(r"(?:[{,] *[\w-]+: +)((?:(?!, *[\w-]+: ).)*)$", span.text[: span.column - 1][-300:])
            return error(slip.code, span, message, quoting_hint(span, f"{typed[1]}{slip.detail}" if typed else "\n"))
        case "cut-by-hash":
            return _cut_by_hash(slip, source)
        case "thousands":
            return _thousands(slip, source)
        case "anchor" | "tag":
            word = f"&{slip.detail}" if slip.code == "anchor" else slip.detail
            message = f"YAML takes {quoted(word)} for {'an anchor' if slip.code == 'anchor' else 'a tag'} and drops it"
            return error("needs-quotes", span, message, quoting_hint(span))
        case "alias" if re.search(rf"&{re.escape(slip.detail)}\s", source.text[: slip.start]):
            return error("bad-alias", span, f"the alias *{slip.detail} is inside the thing that it stands for")
        case "alias":
            return error("needs-quotes", span, _QUOTES_FIRST.format("*"), quoting_hint(span))
        case "second-document":
            hint = "remove the --- and join the two parts' lists, or move the rest to another file"
            return error(slip.code, span, "--- starts a second YAML document, and a file holds one", hint)
        case "half-character":
            return error("yaml-syntax", span, "a \\u escape here is half of a character", "type the character itself")
    return error("needs-quotes", span, "YAML takes this for the name of a field", quoting_hint(span))


def _cut_by_hash(slip: Slip, source: Source) -> Diagnostic | None:
    """`hatch #3` and `the # of dice` are text. `hd: 2 # why` is a comment."""
    rest = source.text[slip.end + 2 : slip.end + 80].split("\n")[0]
    numbered = bool(re.match(r"\d|[0-9a-fA-F]{6}\b", rest))
    touches = bool(re.match(r"[^\s#]", rest)) and not re.fullmatch(r"[-+\d.]+|true|false", slip.detail)
    in_sentence = re.match(r" (of\b|\d+$)", rest) or re.search(r" (the|a|an|of|to|by|with|and|or)$", slip.detail)
    if not (numbered or touches or in_sentence):
        return None
    span = source.span_at(slip.end + 1, slip.end + 2 + len(rest))
    message = f"# starts a comment, so {quoted('#' + rest)} is left out"
    hint = quoting_hint(span) + " (for a real comment, put two spaces before the #)"
    return (error if numbered else warning)("cut-by-hash", span, message, hint)


def _thousands(slip: Slip, source: Source) -> Diagnostic | None:
    """`[100,200,300]` is three numbers, but `[3,000]` and `[1,500 crowns, a key]` are not what they seem."""
    around = source.text[max(slip.other, slip.start - 200) : slip.end + 200].split("]")[0]
    after = re.match(r"(?:,\d{3})+[^,\]\n]*", source.text[slip.end : slip.end + 200])
    if after is None or not (after[0].startswith(",0") or ", " in around or re.search(r"[^\d,\s]", after[0])):
        return None
    span, value = source.span_at(slip.start, slip.end + after.end()), slip.detail + after[0].rstrip()
    message = f"inside brackets a comma ends the item, so {quoted(value)} is cut in two"
    return error("cut-by-comma", span, message, quoting_hint(span, value) + " (for two items, add a space)")
