"""Characters that cannot be seen, and that YAML does not take for what they look like."""

import re
import unicodedata
from itertools import islice

from hardpoint.diagnostics import Diagnostic, error
from hardpoint.load.lines import block_text
from hardpoint.load.source import Source

_MOST = 1000
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_ODD = "\u00a0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff"
_ODD_SPACE = re.compile(f"[{_ODD}]")
_NO_WIDTH = re.compile("[\u200b\ufeff]")
_LEAD = re.compile(rf"[ {_ODD}]*+(?:-[ {_ODD}]++)*(?:[\w-]+:(?: *+(?=[{_ODD}])[ {_ODD}]*+)?)?")
_TAB = re.compile(r"[ -]*\t[ \t-]*")


def mend_control_characters(source: Source) -> list[Diagnostic]:
    problems = []
    for found in islice(_CONTROL.finditer(source.text), _MOST):
        message = f"there is an invisible control character (U+{ord(found[0]):04X}) here"
        hint = "delete it; text copied from a PDF often has these in place of letters such as fi"
        problems.append(error("control-character", source.span_at(found.start()), message, hint))
    if problems:
        source.mend(_CONTROL.sub(" ", source.text))
    return problems


def mend_odd_spaces(source: Source) -> list[Diagnostic]:
    """Indents pasted from a web page hold spaces that YAML takes for letters."""
    if source.text.isascii() or not _ODD_SPACE.search(source.text):
        return []
    problems, lines = [], source.text.split("\n")
    prose = block_text(lines)
    for number, line in enumerate(lines):
        lead = found[0] if (found := _LEAD.match(line)) else ""
        if number in prose or not (odd := _ODD_SPACE.search(lead)):
            continue
        lines[number] = _ODD_SPACE.sub(" ", _NO_WIDTH.sub("", lead)) + line[len(lead) :]
        if lines[number].strip():
            name = f"{unicodedata.name(odd[0]).lower()} (U+{ord(odd[0]):04X})"
            message = f"there is an invisible {name} here, and YAML takes only ordinary spaces"
            span = source.span_in(number, odd.start())
            problems.append(error("odd-space", span, message, "delete the spaces here and type them again"))
    source.mend("\n".join(lines))
    return problems


def tabbed_lines(lines: list[str]) -> list[int]:
    prose = block_text(lines)
    return [number for number, line in enumerate(lines) if _TAB.match(line) and number not in prose]


def tab_problems(source: Source, lines: list[str], tabbed: list[int]) -> list[Diagnostic]:
    """One for each run of lines."""
    runs: list[list[int]] = []
    for number in (number for number in tabbed if lines[number].strip()):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    problems = []
    for first, *more in runs:
        subject = f"lines {first + 1} to {more[-1] + 1} are" if more else "this line is"
        message = f"{subject} indented with a tab, and YAML takes only spaces"
        hint = "replace each tab with spaces, so that the line starts in the same column as its neighbours"
        problems.append(error("tab", source.span_in(first, lines[first].index("\t")), message, hint))
    return problems
