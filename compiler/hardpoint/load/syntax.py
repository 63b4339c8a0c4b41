"""Plain words for a file that YAML refuses. Each entry is mended by itself, so that one run reports them all."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from ruamel.yaml.error import MarkedYAMLError, YAMLError

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Span, error
from hardpoint.load import characters
from hardpoint.load import lines as text_lines
from hardpoint.load.events import events
from hardpoint.load.lines import Mending, Value, has_field, head, indent
from hardpoint.load.source import Source

FAILURES = (YAMLError, ValueError, AssertionError, OverflowError)
COLON_IN_TEXT = "a colon inside text needs quotes, or YAML takes it for a new field"
_MENDINGS = 50  # in one entry
_TRIES = 8  # places on one line at which quotes might help
_TOP_FIELD = re.compile(r"[\w$-][^:]{0,60}:(?: |$)")
_FOREIGN_LINES = (
    (
        re.compile(r"^<{7}(?: |$)", re.MULTILINE),
        "git has marked two versions of these lines",
        "keep one of the two versions, and delete the lines <<<<<<<, ======= and >>>>>>>",
    ),
    (re.compile(r"^```", re.MULTILINE), "the ``` round a copied example is not YAML", "delete the lines with ```"),
)
_BAD_START = re.compile(r"""[\[\]{}*&!@`%"',|>]|[-?:](?: |$)""")
_LINE_SLIPS = (
    (re.compile(r"( *)-(?=[^\s-])"), r"\1- ", "a list item needs a space after its dash"),
    (re.compile(r"( *)[–—−•·*] +"), r"\1- ", "a list item starts with a plain dash (-)"),
    (re.compile(r"( *(?:- +)?[\w-]+)： *"), r"\1: ", "a field takes a plain colon and a space"),
    (re.compile(r"( *(?:- +)?[a-z][\w-]*):(?=[^\s/])"), r"\1: ", "a field needs a space after its colon"),
)


class Refusal(NamedTuple):
    """Why the parser stopped. Lines and columns count from 0."""

    at: tuple[int, int]
    opened: tuple[int, int]  # where the thing that it was reading starts
    cause: str
    context: str
    may_be_valid: bool  # the C parser refuses some valid YAML, such as `{text: Why?}`


def refusal_of(failure: Exception, text: str) -> Refusal:
    marked = failure if isinstance(failure, MarkedYAMLError) else MarkedYAMLError(problem=str(failure))
    cause, context, mark = marked.problem or "", marked.context or "", marked.problem_mark
    at = (mark.line, mark.column) if mark else (0, 0)
    opened = (marked.context_mark.line, marked.context_mark.column) if marked.context_mark else at
    at_sign = bool(mark) and "flow" in context and text[mark.index : mark.index + 1] in ("?", ":")
    is_quirk = at_sign or bool(
        re.search("unexpected ':'|Unicode|alias|anchor|directive|YAML document", cause + context)
    )
    return Refusal(at, opened, cause, context, is_quirk)


def _shallow(parsed: Iterator[Any]) -> Iterator[Any]:
    """Stops where the nesting is past its limit, which is reported when the tree is built."""
    depth = 0
    for event in parsed:
        name = type(event).__name__
        depth += name.endswith("StartEvent") - name.endswith("EndEvent")
        if depth > 2 * limits.NESTING:
            return
        yield event


def _refusal(lines: list[str], pure: bool = False) -> Refusal | None:
    text = "\n".join(lines) + "\n"
    try:
        deque(_shallow(events(text, pure)), 0)
    except FAILURES as failure:
        refusal = refusal_of(failure, text)
        return _refusal(lines, True) if refusal.may_be_valid and not pure else refusal
    return None


def mend_syntax(source: Source, problems: list[Diagnostic]) -> bool:
    """Reports what is wrong, and says whether the rest can be read. An entry past mending is left out."""
    for pattern, message, hint in _FOREIGN_LINES:
        if found := pattern.search(source.text):
            problems.append(error("yaml-syntax", source.span_at(*found.span()), message, hint))
            return False
    lines = source.text.split("\n")
    if tabbed := characters.tabbed_lines(lines):
        problems += characters.tab_problems(source, lines, tabbed)
        if not _expand_tabs(lines, set(tabbed)):
            return False
    is_usable = True
    for start, end in pairwise([*_part_starts(lines), len(lines)]):
        part = _Part(source, lines[start:end], start)
        if not part.mend(problems):
            source.lost += "\n".join(lines[start:end]) + "\n"
            is_usable &= lines[start].lstrip().startswith("- ")
            part.lines = [""] * (end - start)
        lines[start:end] = part.lines
    source.mend("\n".join(lines))
    return is_usable


def last_word(source: Source, refusal: Refusal) -> Diagnostic:
    """For a file whose entries are each sound, but do not fit together."""
    return _Part(source, source.text.split("\n"), 0).describe(refusal)


def _expand_tabs(lines: list[str], tabbed: set[int]) -> bool:
    for width in (4, 2):
        tried = [line.expandtabs(width) if number in tabbed else line for number, line in enumerate(lines)]
        if _refusal(tried) is None:
            lines[:] = tried
            return True
    return False


def _part_starts(lines: list[str]) -> list[int]:
    """Where each top-level field starts, and each entry in a list under one."""
    starts, margin = [0], None
    for number, line in enumerate(lines):
        if line.lstrip(" ").startswith("- ") and margin in (None, indent(line)):
            starts.append(number)
            margin = indent(line)
        elif _TOP_FIELD.match(line):
            starts.append(number)
            margin = None if line[len(head(line)) :].strip()[:1] in ("", "#") else -1
        elif margin is None and line.strip()[:1] not in ("", "#"):
            margin = -1
    return list(dict.fromkeys(starts))


class _Part:
    """Some lines of a file that should be YAML by themselves."""

    def __init__(self, source: Source, lines: list[str], first: int) -> None:
        self.source, self.lines, self.first = source, lines, first

    def span(self, number: int, column: int, width: int = 1) -> Span:
        return self.source.span_in(self.first + min(number, len(self.lines) - 1), column, width)

    def mend(self, problems: list[Diagnostic]) -> bool:
        has_moved = False
        for _ in range(_MENDINGS):
            if (refusal := _refusal(self.lines)) is None:
                return True
            slip = self._line_slip(refusal)
            if (mending := slip or self._quotes(refusal)) is None:
                # A space put in moves a field out of line with the next, which is no new problem.
                problems += [] if has_moved else [self.describe(refusal)]
                return False
            has_moved |= slip is not None
            problems.append(mending.problem)
            self.lines = self._with(mending)
        return False

    def _with(self, mending: Mending) -> list[str]:
        return [mending.lines.get(number, line) for number, line in enumerate(self.lines)]

    def _before(self, number: int) -> int:
        earlier = range(min(number, len(self.lines)) - 1, -1, -1)
        return next((n for n in earlier if self.lines[n].strip()[:1] not in ("", "#")), 0)

    def _line_slip(self, refusal: Refusal) -> Mending | None:
        number = refusal.opened[0] if "simple key" in refusal.context else refusal.at[0]
        suspects = [self._before(number), number] if "mapping values" in refusal.cause else [number]
        for suspect in suspects if "flow" not in refusal.context and number < len(self.lines) else ():
            line = self.lines[suspect]
            for pattern, better, message in _LINE_SLIPS:
                if found := pattern.match(line):
                    mended = found.expand(better) + line[found.end() :]
                    span, hint = self.span(suspect, found.end(1)), f"write: {mended.strip()[:200]}"
                    return Mending(error("yaml-syntax", span, message, hint), {suspect: mended})
        return None

    def _quotes(self, refusal: Refusal) -> Mending | None:
        """Tries quotes round each value that may be to blame, until the parser gets further."""
        is_inside = "flow" in refusal.context or "scalar" in refusal.context
        numbers = [refusal.at[0], *[refusal.opened[0]] * is_inside, self._before(refusal.at[0])]
        for number in dict.fromkeys(numbers) if "escape" not in refusal.cause + refusal.context else ():
            for value in self._suspects(number, refusal):
                code, message = _cause(value)
                span = self.span(number, value.start, len(value.text))
                mending = text_lines.quote(code, span, message, value, self.lines, number)
                shift = len(value.quoted_line) - len(value.line) if number == refusal.at[0] else 0
                after = _refusal(self._with(mending))
                if after is None or after.at > (refusal.at[0], refusal.at[1] + shift):
                    return mending
        return None

    def _suspects(self, number: int, refusal: Refusal) -> Iterator[Value]:
        line = self.lines[number] if number < len(self.lines) else ""
        if len(line) > text_lines.LONGEST:
            return
        whole = text_lines.value_from(line, len(head(line)))
        goes_on = "flow" in refusal.context and refusal.opened[0] < number
        if goes_on or whole.text[:1] in ("[", "{"):
            reach = refusal.at[1] if number == refusal.at[0] else len(line)
            starts = [whole.start] * goes_on + [s for s in text_lines.starts_in_brackets(line) if s <= reach]
            values = (text_lines.value_from(line, start, True) for start in starts[::-1][:_TRIES])
            yield from (value for value in values if _is_inner_text(value))
        if head(line).strip() and not goes_on and _is_text(whole.text):
            yield whole

    def describe(self, refusal: Refusal) -> Diagnostic:
        opened, context = self.span(*refusal.opened), refusal.context
        if "quoted scalar" in context and re.search("escape|hex", refusal.cause):
            return backslash_problem(self.span(*refusal.at))
        if "quoted scalar" in context:
            return error("yaml-syntax", opened, "this quotation mark is never closed", "add the closing one")
        if "flow node" in context:
            hint = 'take out the extra comma, or write "" for an empty item'
            return error("yaml-syntax", opened, "a value is missing here", hint)
        if "flow" in context:
            hint = "close it, put commas between its items, and put quotes round text that has [ ] { } : or , in it"
            return error("yaml-syntax", opened, "this bracket is not closed where it should be", hint)
        number = min(refusal.opened[0] if "simple key" in context else refusal.at[0], len(self.lines) - 1)
        return self._misplaced(number, refusal)

    def _misplaced(self, number: int, refusal: Refusal) -> Diagnostic:
        line, above = self.lines[number], self._before(number)
        span = self.span(number, indent(line), len(line.strip()))
        if text_lines.opens_block_text(self.lines[above]) and above < number:
            return error("yaml-syntax", span, "this text is not indented under its field", "move it two spaces right")
        if "simple key" in refusal.context:
            return _stray_line(span)
        if "mapping values" in refusal.cause and re.match(r" *(- +)?[a-z][\w-]*:( |$)", line):
            message = "this field is indented too far, so YAML takes it for more of the text above"
            return error("yaml-syntax", span, message, "start it in the same column as the field above")
        if "mapping values" in refusal.cause:
            hint = "put quotes round the whole text, or write | after its field's name and the text below it"
            return error("colon-in-text", self.span(*refusal.at), COLON_IN_TEXT, hint)
        if "block" in refusal.context or "document start" in refusal.cause:
            hint = "the fields of one entry start in one column; so do the dashes of a list, and the lines of a text"
            return error("yaml-syntax", span, "this line is not indented like its neighbours", hint)
        return error("yaml-syntax", self.span(*refusal.at), f"this cannot be read as YAML: {refusal.cause}")


def _stray_line(span: Span) -> Diagnostic:
    hint = "write a field as `name: value`, indent text that goes on, and start a comment with #"
    return error("yaml-syntax", span, "this line is neither a field nor a list item", hint)


def stray_title(source: Source, refusal: Refusal) -> Diagnostic | None:
    """A line of words above the first field."""
    lines = source.text.split("\n")
    first = next((n for n, line in enumerate(lines) if line.strip()[:1] not in ("", "#", "-", "%")), 0)
    is_title = first < refusal.at[0] and indent(lines[first]) == 0 and not has_field(lines[first])
    return _stray_line(source.span_in(first, 0, len(lines[first]))) if is_title else None


def backslash_problem(span: Span) -> Diagnostic:
    hint = "use single quotes round the text, or write \\\\ for a backslash"
    return error("yaml-syntax", span, "inside double quotes, a backslash starts a special character", hint)


def _is_text(text: str) -> bool:
    """Not a list or fields in brackets, and not a quote that only lacks its end."""
    if text[:1] == '"':
        return text.count('"') > 1 and not re.fullmatch(r'"[^"]*"(?: +#.*)?', text)
    if text[:1] == "{":
        return not re.match(r"""\{\s*(?:[\w"'$<-][^{}]*:|$)""", text)
    if text[:1] == "[":
        return bool(re.match(r"\[\[[^\[\],]*\]\].|\[[^\[\]]*\] *[^\s#]", text))
    is_block = re.fullmatch(r"[|>][-+0-9]{0,2}", text)
    return bool(_BAD_START.match(text) or re.search(r":(?: |$)", text)) and not is_block


def _is_inner_text(value: Value) -> bool:
    text = value.text
    if text[:1] == "," or (value.line[: value.start].rstrip()[-1:] == "," and has_field(text)):
        return False
    return _is_text(text) if text[:1] in ("[", "{", '"') else _is_text(text) or bool(re.search(r"[\[\]{}#]", text))


def _cause(value: Value) -> tuple[str, str]:
    if _BAD_START.match(value.text):
        return "needs-quotes", text_lines.starts_badly(value.text)
    if re.search(r":(?: |$)", value.text):
        return "colon-in-text", COLON_IN_TEXT
    if re.search(r"(?:^| )#", value.text):
        return "cut-by-hash", "# starts a comment, so the rest of this line is left out"
    return "needs-quotes", "inside brackets or braces, text that has [ ] or { } in it needs quotes"
