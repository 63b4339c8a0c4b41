"""A formula's tree becomes nested closures, which run several times faster than walking the tree."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from hardpoint.language.formula.functions import FUNCTIONS
from hardpoint.language.formula.operators import calculate, compare, index, member, part
from hardpoint.language.formula.syntax import Tree
from hardpoint.language.formula.values import FormulaError, Run, as_text, describe, joined, need_list
from hardpoint.language.numbers import whole

Program = Callable[[Run], Any]
Visits = Callable[[Run], Iterator[tuple[list[Any], int]]]


def compile_tree(tree: Tree) -> Program:
    return _NODES[tree[0]](*tree[1:])


def visits(loops: Tree) -> Visits:
    """Binds the loops' names in turn, yielding the innermost list and the index in it."""
    (name, source, conditions), *rest = loops
    items_of, tests = compile_tree(source), [compile_tree(condition) for condition in conditions]
    inner = visits(rest) if rest else None

    def visit(run: Run) -> Iterator[tuple[list[Any], int]]:
        items, outer = need_list(items_of(run), run), run.names
        run.names = names = dict(outer)
        for position, names[name] in enumerate(items):
            if tests and not all(test(run) for test in tests):
                continue
            if inner:
                yield from inner(run)
            else:
                yield items, position
        run.names = outer

    return visit


def _constant(value: Any = None) -> Program:
    return lambda run: value


def _name(name: str) -> Program:
    def read(run: Run) -> Any:
        if name in run.names:
            return run.names[name]
        return None if run.record is None else run.record.resolve(name)

    return read


def _field(owner: Tree, name: str) -> Program:
    owner_of = compile_tree(owner)
    return lambda run: member(owner_of(run), name)


def _index(owner: Tree, key: Tree) -> Program:
    owner_of, key_of = compile_tree(owner), compile_tree(key)
    return lambda run: index(owner_of(run), key_of(run), run)


def _slice(owner: Tree, *ends: Tree) -> Program:
    owner_of, ends_of = compile_tree(owner), _list(list(ends))
    return lambda run: part(owner_of(run), ends_of(run), run)


def _list(items: list[Tree]) -> Program:
    programs = [compile_tree(item) for item in items]
    return lambda run: [program(run) for program in programs]


def _dict(pairs: list[list[Tree]]) -> Program:
    keys_of, values_of = _list([key for key, _ in pairs]), _list([value for _, value in pairs])

    def build(run: Run) -> dict[Any, Any]:
        keys = keys_of(run)
        if unfit := [key for key in keys if not isinstance(key, str | int | Fraction)]:
            raise FormulaError(f"{describe(unfit[0])} cannot be a dict's key")
        return dict(zip(keys, values_of(run), strict=True))

    return build


def _not(value: Tree) -> Program:
    value_of = compile_tree(value)
    return lambda run: not value_of(run)


def _math(sign: str, left: Tree, right: Tree) -> Program:
    left_of, right_of = compile_tree(left), compile_tree(right)
    return lambda run: calculate(sign, left_of(run), right_of(run), run)


def _logic(stop_at: bool, values: list[Tree]) -> Program:
    programs = [compile_tree(value) for value in values]

    def decide(run: Run) -> Any:
        for program in programs:
            if bool(value := program(run)) is stop_at:
                break
        return value

    return decide


def _compare(first: Tree, others: list[Tree]) -> Program:
    first_of, steps = compile_tree(first), [(sign, compile_tree(value)) for sign, value in others]

    def chain(run: Run) -> bool | None:
        left = first_of(run)
        for sign, right_of in steps:
            right = right_of(run)
            if not (holds := compare(sign, left, right, run)):
                return holds
            left = right
        return True

    return chain


def _if(test: Tree, then: Tree, otherwise: Tree) -> Program:
    test_of, then_of, otherwise_of = map(compile_tree, (test, then, otherwise))
    return lambda run: then_of(run) if test_of(run) else otherwise_of(run)


def _call(name: str, arguments: list[Tree]) -> Program:
    function = FUNCTIONS[name].call
    if len(arguments) == 1:
        argument_of = compile_tree(arguments[0])
        return lambda run: function(run, argument_of(run))
    arguments_of = _list(arguments)
    return lambda run: function(run, *arguments_of(run))


def _each(item: Tree, loops: Tree) -> Program:
    item_of, visit = compile_tree(item), visits(loops)
    return lambda run: [item_of(run) for _ in visit(run)]


def _text(needs_all: bool, parts: list[Tree]) -> Program:
    """An f-string with an absent part has no value, like arithmetic. A message is always printed."""
    values_of, specs = _list([value for value, _ in parts]), [spec for _, spec in parts]

    def write(run: Run) -> str | None:
        values = values_of(run)
        if needs_all and any(value is None for value in values):
            return None
        return joined([as_text(value, spec, run) for value, spec in zip(values, specs, strict=True)], "", run)

    return write


_NODES: dict[str, Callable[..., Program]] = {
    "none": _constant,
    "bool": _constant,
    "text": _constant,
    "num": lambda top, bottom: _constant(whole(Fraction(int(top), int(bottom)))),
    "name": _name,
    "field": _field,
    "index": _index,
    "slice": _slice,
    "list": _list,
    "dict": _dict,
    "neg": lambda value: _math("-", ["num", "0", "1"], value),
    "not": _not,
    "math": _math,
    "and": lambda values: _logic(False, values),
    "or": lambda values: _logic(True, values),
    "compare": _compare,
    "if": _if,
    "call": _call,
    "each": _each,
    "format": lambda parts: _text(True, parts),
    "message": lambda parts: _text(False, parts),
}
