"""Arithmetic, comparison and indexing on formula values."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from hardpoint import limits
from hardpoint.language.formula.values import (
    FormulaError,
    Record,
    Run,
    as_text,
    describe,
    equal,
    need_integer,
    need_list,
    need_number,
)
from hardpoint.language.numbers import Exact, exact

_TOO_LARGE = "a number in it grows too large"
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def _power(base: Exact, exponent: Exact) -> Exact:
    size = max(base.numerator.bit_length(), base.denominator.bit_length())
    if abs(need_integer(exponent)) * max(1, size - 1) > limits.FORMULA_BITS:
        raise FormulaError(f"{_TOO_LARGE} at **")
    return Fraction(base) ** int(exponent)


_MATH: dict[str, Callable[[Any, Any], Exact]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction,
    "//": operator.floordiv, "%": operator.mod, "**": _power,
}  # fmt: skip


def calculate(sign: str, left: Any, right: Any, run: Run) -> Any:
    if left is None or right is None:
        return None
    if isinstance(left, list | str):
        weight = len(left) if isinstance(left, list) else len(left) // 10 + 1
        if sign == "+" and isinstance(right, list if isinstance(left, list) else str):
            run.spend(weight + (len(right) if isinstance(left, list) else len(right) // 10))
            return operator.add(left, right)
        if sign == "*" and isinstance(left, list):
            run.spend(max(0, (weight or 1) * need_integer(right)))
            return left * max(0, need_integer(right))
    try:
        result = _MATH[sign](need_number(left), need_number(right))
    except ZeroDivisionError:
        raise FormulaError("it divides by zero") from None
    top, bottom = result.numerator, result.denominator
    if (abs(top) | bottom) >> limits.FORMULA_BITS:
        raise FormulaError(_TOO_LARGE)
    return top if bottom == 1 else result


def compare(sign: str, left: Any, right: Any, run: Run) -> bool | None:
    if sign in _ORDER:
        if left is None or right is None:
            return None
        if isinstance(left, str) and isinstance(right, str):
            return bool(_ORDER[sign](left, right))
        return bool(_ORDER[sign](need_number(left), need_number(right)))
    if sign in ("==", "!="):
        return equal(left, right, run) == (sign == "==")
    if isinstance(right, str):
        run.spend(len(right) // 100)
        return None if left is None else (as_text(left, "", run) in right) == (sign == "in")
    items = need_list(list(right) if isinstance(right, dict) else right, run)
    return any(equal(left, item, run) for item in items) == (sign == "in")


def member(owner: Any, name: str) -> Any:
    if isinstance(owner, Record):
        return owner.get(name)
    if isinstance(owner, list):
        raise FormulaError(f'a list has no "{name}"', f"go through its items: [x.{name} for x in ...]")
    found = owner.get(name) if isinstance(owner, dict) else None
    return exact(found) if isinstance(found, float) else found


def index(owner: Any, key: Any, run: Run) -> Any:
    """A key or a position that is not there gives None."""
    if owner is None or key is None:
        return None
    if isinstance(owner, Record):
        return owner.get(as_text(key, "", run))
    if isinstance(owner, dict):
        run.spend(len(owner))
        return next((value for name, value in owner.items() if equal(name, key, run)), None)
    position = need_integer(key)
    return owner[position] if -len(_sequence(owner)) <= position < len(owner) else None


def part(owner: Any, ends: list[Any], run: Run) -> Any:
    if owner is None:
        return None
    start, stop, step = (None if end is None else need_integer(end) for end in ends)
    if step == 0:
        raise FormulaError("a slice cannot step by zero")
    run.spend(len(_sequence(owner)) // 10)
    return owner[start:stop:step]


def _sequence(value: Any) -> list[Any] | str:
    if not isinstance(value, list | str):
        raise FormulaError(f"{describe(value)} is not a list")
    return value
