"""Finds names and `.fields` that cannot exist, before a formula meets any entry."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from hardpoint.language.formula.syntax import Tree
from hardpoint.language.formula.values import FormulaError
from hardpoint.language.names import did_you_mean


class Shape:
    """One thing that a value may be. With no members and no items, it is a plain value."""

    __slots__ = ("items", "members", "open")

    def __init__(self, members: dict[str, Shapes] | None = None, items: Shapes = (), open: bool = False) -> None:
        self.members = {} if members is None else members
        self.items = items
        self.open = open  # nothing is known about it


Shapes = tuple[Shape, ...]
ANYTHING: Shapes = (Shape(open=True),)


def infer(tree: Tree, names: Mapping[str, Shapes]) -> Shapes:
    """What the formula's value may be. Raises FormulaError."""

    def either(parts: list[Tree]) -> Shapes:
        return tuple(dict.fromkeys(shape for part in parts for shape in infer(part, names)))

    node: Any = tree
    match node:
        case ["name", name]:
            if name not in names:
                raise FormulaError(f'no field is called "{name}"', did_you_mean(name, names, "it can use"))
            return names[name]
        case ["field", owner, name] | ["index", owner, ["text", name]]:
            return _member(infer(owner, names), name)
        case ["index", owner, key]:
            infer(key, names)
            shapes = infer(owner, names)
            return _items(shapes) + tuple(s for shape in shapes for found in shape.members.values() for s in found)
        case ["slice", owner, *ends]:
            either(ends)
            return infer(owner, names)
        case ["list", items]:
            return (Shape(items=either(items)),)
        case ["dict", pairs]:
            either([part for pair in pairs for part in pair])
            return ANYTHING
        case ["each", item, loops]:
            return (Shape(items=infer(item, bind_loops(loops, names))),)
        case ["and" | "or", values] | ["math", _, *values] | ["call", "unique" | "sorted", values]:
            return either(values)
        case ["if", test, *values]:
            infer(test, names)
            return either(values)
        case ["neg" | "not", *values] | ["call", _, values]:
            either(values)
        case ["compare", first, others]:
            either([first, *(value for _, value in others)])
        case ["format" | "message", parts]:
            either([value for value, _ in parts])
    return ()


def bind_loops(loops: Tree, names: Mapping[str, Shapes]) -> dict[str, Shapes]:
    inner = dict(names)
    for name, source, conditions in loops:
        inner[name] = _items(infer(source, inner))
        for condition in conditions:
            infer(condition, inner)
    return inner


def _items(shapes: Shapes) -> Shapes:
    return tuple(dict.fromkeys(item for shape in shapes for item in (ANYTHING if shape.open else shape.items)))


def _member(shapes: Shapes, name: str) -> Shapes:
    if holders := [shape for shape in shapes if name in shape.members]:
        return tuple(dict.fromkeys(found for shape in holders for found in shape.members[name]))
    if any(shape.open for shape in shapes) and not name.startswith("__"):
        return ANYTHING
    known = dict.fromkeys(member for shape in shapes for member in shape.members)
    if not known and any(name in item.members for item in _items(shapes)):
        raise FormulaError(f'a list has no ".{name}"', f"go through its items: [x.{name} for x in ...]")
    raise FormulaError(f'no schema declares ".{name}" there', did_you_mean(name, known, "it has"))
