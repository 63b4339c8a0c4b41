"""Plain words, and the author's own line rewritten, for YAML that is valid but loses what was typed."""

import re
from collections.abc import Callable
from functools import cached_property

from hardpoint.diagnostics import Diagnostic, Span, error, warning
from hardpoint.language.names import quoted
from hardpoint.load import lines as text_lines
from hardpoint.load.events import Slip
from hardpoint.load.lines import Mending, Value, quoting_hint, starts_badly, value_from
from hardpoint.load.source import Source
from hardpoint.load.syntax import backslash_problem

_NEVER_TEXT = ("secret", "gm")
_COMMON_FIELDS = ("name", "id", "text", "tags", "aliases", "chapter", "source", "image", "note", "extends", "waive")
_FIELD_LINE = re.compile(r" *(?P<dash>- +)?(?P<key>[a-z][a-z0-9_]*|Secret(?=: +[Tt]rue$)):(?: +(?P<value>.*)|$)")
_LIST_LINE = re.compile(r" *(?:[-–•*] |\d+\. |\|)")
_LIKE_DATA = re.compile(r"[-+\d]\S*|d\d+|true|false|[\[{|>].*")


class Explainer:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.lines = source.text.split("\n")
        self._without_dash: set[int] = set()

    def explain(self, slip: Slip) -> Mending | None:
        found = _EXPLANATIONS[slip.code](self, slip)
        return Mending(found, {}) if isinstance(found, Diagnostic) else found

    def _span(self, slip: Slip) -> Span:
        return self.source.span_at(slip.start, slip.end)

    def _value(self, offset: int, in_flow: bool = False) -> tuple[int, Value]:
        number, column = self.source.position(offset)
        line = self.lines[number]
        is_long = len(line) > text_lines.LONGEST
        return number, Value(line, column, column) if is_long else value_from(line, column, in_flow)

    def _quote(self, code: str, span: Span, message: str, number: int, value: Value) -> Mending | Diagnostic:
        if not value.text:
            return error(code, span, message, "put the whole text in quotes")
        return text_lines.quote(code, span, message, value, self.lines, number)

    def bad_start(self, slip: Slip) -> Mending | Diagnostic:
        """An anchor, a tag, an alias or a key that is only the first sign of some text."""
        number, value = self._value(slip.start, slip.in_flow)
        if slip.code == "odd-key" and value.line[: value.start].endswith("?"):
            value = value._replace(start=value.start - 1, end=max(value.start, value.end))
        elif slip.code == "odd-key" and value.line[: value.start].endswith("? "):
            value = value._replace(start=value.start - 2)
        span = self.source.span_in(number, value.start, len(value.text))
        return self._quote("needs-quotes", span, starts_badly(value.text or "this sign"), number, value)

    def alias(self, slip: Slip) -> Mending | Diagnostic:
        if slip.detail in self._anchors:
            message = f"*{slip.detail} stands before the end of &{slip.detail}, the thing that it repeats"
            return error("bad-alias", self._span(slip), message, "an alias (*) comes after its anchor (&) has ended")
        return self.bad_start(slip)

    @cached_property
    def _anchors(self) -> set[str]:
        return set(re.findall(r"&([\w-]+)\s", self.source.text))

    def duplicate_key(self, slip: Slip) -> Diagnostic | None:
        if slip.other in self._without_dash:
            return None
        span, hint = self._span(slip), "keep one of the two"
        if slip.detail in ("name", "target"):
            self._without_dash.add(slip.other)
            hint = "if a new entry starts here, put a dash before it"
        elif span.column == 1:
            hint = "keep one of the two; if both are lists, delete this line to join them"
        return error("duplicate-key", span, f"{quoted(slip.detail)} is given twice", hint)

    def bare_key(self, slip: Slip) -> Mending | Diagnostic:
        """In braces, words with no colon after them."""
        span, (number, key) = self._span(slip), self._value(slip.start, True)
        before = key.line[: key.start]
        if field := re.match(r"[\w-]+:(?=\S)", slip.detail):
            mended = f"{before}{field[0]} {key.line[key.start + field.end() :]}"
            hint = f"write: {mended.strip()[:200]}"
            return Mending(error("yaml-syntax", span, "a field needs a space after its colon", hint), {number: mended})
        if totals := re.match(r"[\d–-]+(?:, ?[\d–-]+)+(?=: )", key.line[key.start : key.start + 200]):
            message = f"inside braces a comma ends the range, so {quoted(totals[0])} is cut in two"
            return self._quote("cut-by-comma", span, message, number, key._replace(end=key.start + totals.end()))
        if before.rstrip().endswith("{"):
            return self.bad_start(Slip("braces", slip.other, slip.end))
        starts = [found.end() for found in re.finditer(r"[\w\"']: +", before[-text_lines.LONGEST :])]
        value = value_from(key.line, starts[-1], True) if starts and key.text else key._replace(end=key.start)
        message = f"inside braces a comma ends the value, so {quoted(slip.detail)} is cut off"
        if value.end < key.end or value.text[:1] in ("[", "{", '"'):
            return error("cut-by-comma", span, message, "give it a colon and a value, or put the whole text in quotes")
        return self._quote("cut-by-comma", span, message, number, value)

    def cut_item(self, slip: Slip) -> Mending | Diagnostic | None:
        """`[100,200,300]` is three numbers, but `[3,000]` and `[Key (old, bent)]` are not what they seem."""
        text, (number, value) = self.source.text, self._value(slip.start, True)
        ahead = text[slip.end : slip.end + 200]
        if after := re.match(r"(?:,\d{3})+(?!\d)[^,\]\n]*", ahead) if slip.detail[-1:].isdigit() else None:
            around = text[max(slip.other, slip.start - 200) : slip.end + 200].split("]")[0]
            if not (after[0].startswith(",0") or ", " in around or re.search(r"[^\d,\s]", after[0])):
                return None
        elif not re.search(r"[(“][^)”]*$", slip.detail) or not (after := re.match(r"[^\]\n()“]*[)”][^,\]\n]*", ahead)):
            return None
        value = value._replace(end=value.start + slip.end - slip.start + len(after[0].rstrip()))
        span = self.source.span_in(number, value.start, len(value.text))
        message = f"inside brackets a comma ends the item, so {quoted(value.text)} is cut in two"
        if re.fullmatch(r"[\d,]+", value.text):
            message += " (if it is two numbers, add a space)"
        return self._quote("cut-by-comma", span, message, number, value)

    def comment(self, slip: Slip) -> Mending | Diagnostic | None:
        """`hatch #3` and `the # of dice` are text. `size: 2 # why` is a comment."""
        sign = self.source.text.index("#", slip.end)
        rest = self.source.text[sign + 1 : sign + 80].split("\n")[0]
        is_data = bool(re.fullmatch(r"[-+\d.]+|true|false", slip.detail))
        touches = bool(re.match(r"[^\s#]", rest)) and not is_data
        is_sure = touches and bool(re.match(r"\d|[0-9a-fA-F]{6}\b", rest) or not slip.detail)
        if not (touches or _is_one_sentence(slip.detail, rest) or (is_data and rest.isdecimal())):
            return None
        span = self.source.span_at(sign, sign + 1 + len(rest))
        message = f"# starts a comment, so {quoted('#' + rest)} is left out"
        number, value = self._value(slip.start if slip.detail else sign)
        is_one_line = number + 1 == span.line and not slip.in_flow
        hint = quoting_hint(value) if is_one_line else "put the whole text in quotes"
        hint += " (for a real comment, put two spaces before the # and one after it)"
        problem = (error if is_sure else warning)("cut-by-hash", span, message, hint)
        return Mending(problem, {number: value.quoted_line} if is_sure and is_one_line and value.text else {})

    def _inner_lines(self, slip: Slip) -> range:
        """All but the first line of a text."""
        first, last = self.source.position(slip.start)[0], self.source.position(max(slip.start, slip.end - 1))[0]
        return range(first + 1, last + 1)

    def _line_span(self, number: int) -> Span:
        line = self.lines[number]
        return self.source.span_in(number, text_lines.indent(line), len(line.strip()))

    def wrapped(self, slip: Slip) -> Diagnostic | None:
        """YAML joins the lines of a plain text into one, even when they were meant as a list."""
        numbers = self._inner_lines(slip)
        first, column = self.source.position(slip.start)
        stands_alone = column == text_lines.indent(self.lines[first])
        if stands_alone and re.match(r"[-–—•·]", slip.detail):
            message = "YAML joins these lines into one text, since they do not start with a plain dash (-) and a space"
            return error("joined-lines", self._line_span(first), message, f"write: - {self._words(first)}")
        if (item := next((n for n in numbers if re.match(r" *[-•] ", self.lines[n])), None)) is not None:
            hint = "line its dash up with the one above; for a list inside a text, start the text with |"
            message = "this item is indented further than the line above, so YAML joins the two into one text"
            return warning("joined-lines", self._line_span(item), message, hint)
        items = [self.lines[number].strip() for number in (first, *numbers)]
        if stands_alone and all(len(item.split()) <= 3 and not re.search(r"[.,;!?。、]$", item) for item in items):
            hint = "for a list, start each line with a dash and a space; for one text, put it in quotes"
            return warning("joined-lines", self._line_span(first), "YAML joins these lines into one text", hint)
        return None

    def _words(self, number: int) -> str:
        return self.lines[number].strip().lstrip("-–—•· ")[:200]

    def long_text(self, slip: Slip) -> Diagnostic | None:
        """Text in quotes or under | or > takes in every line that is indented under it, fields too."""
        numbers, style = self._inner_lines(slip), self.source.text[slip.start]
        for number in numbers if "```" not in slip.detail else ():
            field = _FIELD_LINE.fullmatch(self.lines[number].rstrip())
            if field and (problem := self._swallowed(field, number, style)):
                return problem
        kept = {line.strip() for line in slip.detail.split("\n")}
        for number in numbers[1:] if style == ">" else ():
            if _LIST_LINE.match(self.lines[number]) and self.lines[number].strip() not in kept:
                message = "after > YAML joins the lines of a text, so this is no longer a line of a list or a table"
                return warning("joined-lines", self._line_span(number), message, "write | in place of the >")
        return None

    def _swallowed(self, field: re.Match[str], number: int, style: str) -> Diagnostic | None:
        key, above = field["key"], self.lines[number - 1].rstrip()
        is_sure = key.lower() in _NEVER_TEXT or (key == "name" and bool(field["dash"]))
        follows_end = not re.search(r"[\w,;]$", above) or bool(_FIELD_LINE.fullmatch(above))
        is_field = key in _COMMON_FIELDS or key in self._keys or _LIKE_DATA.fullmatch(field["value"] or "[")
        if not (is_sure or (is_field and follows_end and not field["dash"])):
            return None
        message = f'"{key}" is inside the text above, so it would be printed and not read as a field'
        hint = "close the quotation mark above"
        if style in "|>":
            hint = "move the line left, level with the other fields; if it is part of the text, write \\: for its colon"
        return (error if is_sure else warning)("swallowed-field", self._line_span(number), message, hint)

    @cached_property
    def _keys(self) -> set[str]:
        """The fields that the file uses."""
        prose = text_lines.block_text(self.lines)
        fields = (_FIELD_LINE.match(line) for number, line in enumerate(self.lines) if number not in prose)
        return {field["key"] for field in fields if field}

    def second_document(self, slip: Slip) -> Diagnostic:
        hint = "remove the line of three dashes or dots and join the lists, or move the rest to another file"
        return error(
            "second-document", self._span(slip), "a second YAML document starts here, and a file holds one", hint
        )

    def backslash(self, slip: Slip) -> Diagnostic:
        return backslash_problem(self._span(slip))


def _is_one_sentence(before: str, after: str) -> bool:
    """Whether the words on both sides of a # read as one."""
    if re.match(r" (of\b|\d+$)", after) or re.search(r" (the|a|an|of|to|by|with|and|or)$", before):
        return True
    return bool(re.fullmatch(r"[A-Z].*[a-z]", before) and re.fullmatch(r" [a-z\d].*\.", after))


_EXPLANATIONS: dict[str, Callable[[Explainer, Slip], Mending | Diagnostic | None]] = {
    "anchor": Explainer.bad_start,
    "tag": Explainer.bad_start,
    "odd-key": Explainer.bad_start,
    "alias": Explainer.alias,
    "duplicate-key": Explainer.duplicate_key,
    "bare-key": Explainer.bare_key,
    "cut-item": Explainer.cut_item,
    "comment": Explainer.comment,
    "wrapped": Explainer.wrapped,
    "long-text": Explainer.long_text,
    "second-document": Explainer.second_document,
    "backslash": Explainer.backslash,
}
