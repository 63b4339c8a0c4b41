"""Formulas: a safe subset of Python expressions, with exact arithmetic and bounded work."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from hardpoint.language.formula import syntax
from hardpoint.language.formula.evaluate import Program, compile_tree, visits
from hardpoint.language.formula.shapes import ANYTHING, Shape, Shapes, bind_loops, infer
from hardpoint.language.formula.values import FormulaError, Lookup, Record, Run, as_text

__all__ = ["ANYTHING", "Formula", "FormulaError", "Loops", "Record", "Run", "Shape", "Shapes", "as_text"]


class Formula:
    """Parsed once. `tree` is plain data, which the browser evaluates too; syntax.py lists its nodes."""

    def __init__(self, source: str, *, message: bool = False) -> None:
        """With `message`, the source is text with formulas in braces."""
        self.source = source
        self.tree = syntax.parse_message(source) if message else syntax.parse(source)

    @cached_property
    def _program(self) -> Program:
        return compile_tree(self.tree)

    def evaluate(
        self, record: Record | None, lookup: Lookup | None = None, names: Mapping[str, Any] | None = None
    ) -> Any:
        """`names` are looked at before the record's fields. Raises FormulaError."""
        return self._program(Run(record, lookup, names))

    def continue_in(self, run: Run) -> Any:
        """For formulas that share one run's names and its allowance of work."""
        return self._program(run)

    def verify(self, names: Mapping[str, Shapes]) -> None:
        """Raises FormulaError for a name or a `.field` that cannot exist."""
        infer(self.tree, names)

    @property
    def lookups(self) -> list[tuple[str, str | None]]:
        """The tables, with their columns, that `lookup` calls name outright."""
        calls = [node[2] for node in syntax.walk(self.tree) if node[:2] == ["call", "lookup"]]
        return [(t[1], c[1] if c[0] == "text" else None) for t, _, c in calls if t[0] == "text"]


class Loops:
    """The `each` of a check: `a in items`, or `a in items for b in a.parts if b.size`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.tree = syntax.parse_loops(source)

    def verify(self, names: Mapping[str, Shapes]) -> dict[str, Shapes]:
        """Returns the names that the loops' body sees."""
        return bind_loops(self.tree, names)

    def visit(self, record: Record, lookup: Lookup | None = None) -> Iterator[tuple[dict[str, Any], list[Any], int]]:
        """For each item: the loops' names, the innermost list, and the item's index in it."""
        run = Run(record, lookup, None)
        for items, index in self._visits(run):
            yield dict(run.names), items, index

    def continue_in(self, run: Run) -> Iterator[object]:
        """Binds the loops' names in `run`, once for each item."""
        yield from self._visits(run)

    @cached_property
    def _visits(self) -> Any:
        return visits(self.tree)
