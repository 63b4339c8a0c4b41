"""What formulas work on: None, booleans, exact numbers, text, lists, dicts and records."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from hardpoint import limits
from hardpoint.diagnostics import Mistake
from hardpoint.language.names import fold, quoted
from hardpoint.language.numbers import Exact, format_number

Lookup = Callable[[Any, Any, Any], Any]
NUMBERS = (int, Fraction, bool)


class FormulaError(Mistake):
    """A formula cannot be read or worked out."""


class Record:
    """An entry, a reference or a list item, as a formula sees it."""

    __slots__ = ()

    def get(self, name: str) -> Any:
        """The value of `record.name`."""
        raise NotImplementedError

    def resolve(self, name: str) -> Any:
        """The value of a bare name: a field of this record, or else of those around it."""
        raise NotImplementedError

    @property
    def identity(self) -> object:
        """Equal for two records that stand for the same thing."""
        raise NotImplementedError

    @property
    def label(self) -> str:
        raise NotImplementedError


class Run:
    """One evaluation: what it can see, and how much work it has left."""

    __slots__ = ("left", "lookup", "names", "record")

    def __init__(self, record: Record | None, lookup: Lookup | None, names: Mapping[str, Any] | None) -> None:
        self.record, self.lookup = record, lookup
        self.names = dict(names) if names else {}
        self.left = limits.FORMULA_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise FormulaError(f"it takes more than {limits.FORMULA_STEPS:,} steps")


def describe(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a dict"
    return f"the text {quoted(value)}" if isinstance(value, str) else quoted(as_text(value))


def need_number(value: Any) -> Exact:
    if type(value) not in NUMBERS:
        hint = "for dice, use mean()" if isinstance(value, str) else None
        raise FormulaError(f"{describe(value)} is not a number", hint)
    return +value  # type: ignore[no-any-return]


def need_integer(value: Any) -> int:
    if not isinstance(number := need_number(value), int):
        raise FormulaError(f"{describe(value)} is not a whole number")
    return number


def need_list(value: Any, run: Run) -> list[Any]:
    """No value counts as an empty list."""
    if value is None:
        return []
    if not isinstance(value, list):
        raise FormulaError(f"{describe(value)} is not a list")
    run.spend(len(value))
    return value


def equal(left: Any, right: Any, run: Run) -> bool:
    if isinstance(right, Record):
        left, right = right, left
    if isinstance(left, Record):
        if isinstance(right, str):
            return any(isinstance(n := left.get(key), str) and fold(n) == fold(right) for key in ("name", "id"))
        return isinstance(right, Record) and left.identity == right.identity
    if isinstance(left, list) and isinstance(right, list):
        run.spend(len(left))
        return len(left) == len(right) and all(equal(a, b, run) for a, b in zip(left, right, strict=True))
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and equal(list(left.values()), [right[key] for key in left], run)
    return bool(left == right)


def as_text(value: Any, spec: str = "", run: Run | None = None) -> str:
    if isinstance(value, str):
        return value
    if value is None or isinstance(value, bool):
        return "none" if value is None else "yes" if value else "no"
    if isinstance(value, Record):
        return value.label
    if isinstance(value, list | dict):
        run = run or Run(None, None, None)
        items = need_list(list(value.values()) if isinstance(value, dict) else value, run)
        return joined([as_text(item, spec, run) for item in items], ", ", run)
    return format_number(value, spec)


def joined(texts: list[str], separator: str, run: Run) -> str:
    run.spend((sum(map(len, texts)) + len(separator) * len(texts)) // 10)
    return separator.join(texts)
