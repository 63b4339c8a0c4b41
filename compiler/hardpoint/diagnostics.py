"""Problems as data. Only the command line prints them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

Step = str | int
Trail = tuple[Step, ...]
Severity = Literal["error", "warning"]


class Span(NamedTuple):
    file: str
    line: int = 1
    column: int = 1
    width: int = 1
    text: str = ""  # the whole source line


class Located(Protocol):
    name: str
    typed: str  # the file's text

    @property
    def stamp(self) -> str: ...

    def span(self, trail: Trail, key: bool = False, needle: str = "") -> Span: ...


class Where(NamedTuple):
    """A place in a YAML file. Finding its line means reading the file again, so that waits for a problem."""

    source: Located
    trail: Trail = ()

    def at(self, *steps: Step) -> Where:
        return Where(self.source, self.trail + steps)

    def span(self, key: bool = False, needle: str = "") -> Span:
        """The value's position; or its key's; or that of `needle` inside the value."""
        return self.source.span(self.trail, key, needle)

    def __str__(self) -> str:
        return f"{self.source.name}:{self.span().line}"


class Diagnostic(NamedTuple):
    code: str
    severity: Severity
    span: Span
    message: str
    hint: str | None = None


class Fault(NamedTuple):
    """A problem inside one entry, before it is known which line is to blame."""

    code: str
    trail: Trail
    message: str
    hint: str | None = None
    severity: Severity = "error"


def error(code: str, place: Span | Where, message: str, hint: str | None = None) -> Diagnostic:
    return Diagnostic(code, "error", place.span() if isinstance(place, Where) else place, message, hint)


def warning(code: str, place: Span | Where, message: str, hint: str | None = None) -> Diagnostic:
    return error(code, place, message, hint)._replace(severity="warning")


def has_errors(problems: Iterable[Diagnostic]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Sorted by position, each one once."""
    return sorted(set(problems), key=lambda d: (d.span[:3], d.code, d.message))


class Mistake(Exception):
    """Something that an author typed is wrong. Whoever catches it knows where, and makes it a diagnostic."""

    def __init__(self, message: str = "", hint: str | None = None) -> None:
        super().__init__(message)
        self.hint = hint


class Failure(Exception):
    """A command or an output cannot go on. The message names the cause, unless `problems` do."""

    def __init__(self, message: str, problems: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)


class UsageError(Failure):
    """The command line asks for something that makes no sense."""
