"""The functions that a formula can call."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from hardpoint.language.dice import Dice, DiceError, parse_dice
from hardpoint.language.formula.values import (
    NUMBERS,
    FormulaError,
    Record,
    Run,
    as_text,
    equal,
    joined,
    need_integer,
    need_list,
    need_number,
)
from hardpoint.language.numbers import parse_number, round_half_up, whole


class Function(NamedTuple):
    call: Callable[..., Any]  # takes the run, then the arguments
    usage: str
    least: int = 1
    most: int = 1


def _of_value(apply: Callable[[Any], Any]) -> Callable[[Run, Any], Any]:
    return lambda run, value: None if value is None else apply(value)


def _of_text(apply: Callable[[str], Any]) -> Callable[[Run, Any], Any]:
    def call(run: Run, value: Any) -> Any:
        if value is None:
            return None
        text = as_text(value, "", run)
        run.spend(len(text) // 10)
        return apply(text)

    return call


def _of_dice(apply: Callable[[Dice], Any]) -> Callable[[Run, Any], Any]:
    measured = lru_cache(maxsize=1024)(lambda text: apply(parse_dice(text)))

    def call(run: Run, value: Any) -> Any:
        if value is None or type(value) in NUMBERS:
            return value
        text = as_text(value, "", run)
        # The mean of kept dice takes their whole odds.
        run.spend(len(text) + 2000 * text.lower().count("k"))
        try:
            return measured(text)
        except DiceError as problem:
            raise FormulaError(str(problem)) from None

    return call


def _number(run: Run, value: Any) -> Any:
    return +value if type(value) in NUMBERS else _of_text(parse_number)(run, value)


def _present(run: Run, items: Any) -> list[Any]:
    return [item for item in need_list(items, run) if item is not None]


def _ordered(items: list[Any]) -> list[Any]:
    return items if all(isinstance(item, str) for item in items) else [need_number(item) for item in items]


def _extreme(pick: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    def call(run: Run, *values: Any) -> Any:
        # Given apart, as in max(0, x), the values are being ordered, and one that is absent leaves no answer.
        if len(values) > 1:
            return None if any(value is None for value in values) else pick(_ordered(list(values)))
        items = _ordered(_present(run, values[0]))
        return pick(items) if items else None

    return call


def _all(run: Run, items: Any) -> bool | None:
    known = _present(run, items)
    return all(known) and (None if len(known) < len(items or ()) else True)


def _length(run: Run, value: Any) -> int | None:
    if value is None or isinstance(value, str | list | dict):
        return None if value is None else len(value)
    return len(need_list(value, run))


def _round(run: Run, value: Any, places: Any = 0) -> Any:
    if value is None or places is None:
        return None
    return round_half_up(need_number(value), max(-30, min(30, need_integer(places))))


def _range(run: Run, *ends: Any) -> list[int]:
    if any(end is None for end in ends):
        return []
    start, stop = (0, *map(need_integer, ends))[-2:]
    run.spend(max(0, stop - start))
    return list(range(start, stop))


def _unique(run: Run, items: Any) -> list[Any]:
    first: dict[object, Any] = {}
    for item in need_list(items, run):
        key = as_text(item, "", run) if isinstance(item, list | dict) else item
        first.setdefault(item.identity if isinstance(item, Record) else key, item)
    return list(first.values())


def _join(run: Run, items: Any, separator: Any = ", ") -> str:
    return joined([as_text(item, "", run) for item in _present(run, items)], as_text(separator, "", run), run)


def _lookup(run: Run, table: Any, key: Any, column: Any) -> Any:
    if run.lookup is None:
        raise FormulaError("lookup cannot be used here")
    return None if table is None or key is None or column is None else run.lookup(table, key, column)


FUNCTIONS = {
    "min": Function(_extreme(min), "min(list) or min(a, b)", 1, 99),
    "max": Function(_extreme(max), "max(list) or max(a, b)", 1, 99),
    "sum": Function(lambda run, items: whole(sum(map(need_number, _present(run, items)))), "sum(list)"),
    "len": Function(_length, "len(list)"),
    "any": Function(lambda run, items: any(need_list(items, run)), "any(list)"),
    "all": Function(_all, "all(list)"),
    "abs": Function(_of_value(lambda x: abs(need_number(x))), "abs(number)"),
    "floor": Function(_of_value(lambda x: math.floor(need_number(x))), "floor(number)"),
    "ceil": Function(_of_value(lambda x: math.ceil(need_number(x))), "ceil(number)"),
    "round": Function(_round, "round(number) or round(number, places)", 1, 2),
    "count": Function(lambda run, xs, x: sum(equal(i, x, run) for i in need_list(xs, run)), "count(list, item)", 2, 2),
    "mean": Function(_of_dice(lambda dice: dice.mean), "mean(dice)"),
    "lowest": Function(_of_dice(lambda dice: dice.bounds[0]), "lowest(dice)"),
    "highest": Function(_of_dice(lambda dice: dice.bounds[1]), "highest(dice)"),
    "lookup": Function(_lookup, "lookup(table, key, column)", 3, 3),
    "range": Function(_range, "range(stop) or range(start, stop)", 1, 2),
    "join": Function(_join, "join(list, separator)", 1, 2),
    "unique": Function(_unique, "unique(list)"),
    "sorted": Function(lambda run, items: sorted(_ordered(_present(run, items))), "sorted(list)"),
    "lower": Function(_of_text(str.lower), "lower(text)"),
    "upper": Function(_of_text(str.upper), "upper(text)"),
    "number": Function(_number, "number(text)"),
}
