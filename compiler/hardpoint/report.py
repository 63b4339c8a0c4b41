"""Diagnostics as text for people, as JSON for programs, and as annotations for GitHub."""

import unicodedata
from collections.abc import Sequence

from hardpoint.diagnostics import Diagnostic, Span

_LINE_WIDTH = 110


def printable(text: str) -> str:
    """Control characters in someone's file must not reach the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or (c.isspace() and c > "\x9f") else " " for c in text)


def width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _excerpt(span: Span) -> list[str]:
    start = max(0, span.column - 41) if len(span.text) > _LINE_WIDTH else 0
    shown, column = span.text[start : start + _LINE_WIDTH], span.column - 1 - start
    lead, tail = "..." * bool(start), "..." * (start + _LINE_WIDTH < len(span.text))
    marker = " " * width(lead + shown[:column]) + "^" * max(1, width(shown[column : column + span.width]))
    return [f"{span.line:>5} | {lead}{shown}{tail}", f"{'':>5} | {marker}"]


def as_text(problem: Diagnostic) -> str:
    span = problem.span
    lines = [f"{span.file}:{span.line}:{span.column}: {problem.severity}[{problem.code}]: {problem.message}"]
    lines += _excerpt(span) if span.text.strip() else []
    lines += [f"  hint: {problem.hint}"] if problem.hint else []
    return "\n".join(printable(line).rstrip() for line in lines)


def as_json(problems: Sequence[Diagnostic]) -> str:
    import json

    rows = [
        {"code": d.code, "severity": d.severity, "file": d.span.file, "line": d.span.line, "column": d.span.column}
        | {"message": d.message, "hint": d.hint}
        for d in problems
    ]
    return json.dumps(rows, indent=2)


def as_annotation(problem: Diagnostic) -> str:
    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in "%\r\n" + special else c for c in text)

    span, text = problem.span, problem.message + (f"\nhint: {problem.hint}" if problem.hint else "")
    place = f"file={escaped(span.file, ':,')},line={span.line},col={span.column},title={escaped(problem.code, ':,')}"
    return f"::{problem.severity} {place}::{escaped(text)}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def tally(problems: Sequence[Diagnostic]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(counted(*count) for count in counts if count[0]) or "no problems"
