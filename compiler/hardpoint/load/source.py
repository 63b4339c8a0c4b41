"""Finds the line and column of a value. Only files that have a problem are read this second time."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ruamel.yaml import events as yaml

from hardpoint.cache import checksum
from hardpoint.diagnostics import Span, Trail
from hardpoint.language.names import key_form
from hardpoint.load.events import events
from hardpoint.load.lines import Value


@dataclass(slots=True)
class Node:
    start: int
    end: int
    text: str | None = None  # of a scalar
    is_map: bool = False
    is_flow: bool = False
    parts: list[Node] = field(default_factory=list)  # in a mapping, keys and values by turns


class Source:
    """One YAML file. `text` may have had lines mended so that the rest can be checked; `typed` has not."""

    def __init__(self, name: str, path: Path, typed: str) -> None:
        self.name, self.path = name, path
        self.typed = self.text = typed
        self.pure = False  # only the pure parser reads it
        self.readable = False
        self.lost = ""  # entries that could not be read, and are left out

    @cached_property
    def stamp(self) -> str:
        return checksum(self.typed.encode())

    def mend(self, text: str) -> None:
        self.text = text
        self.__dict__.pop("_line_starts", None)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    @cached_property
    def _typed_lines(self) -> list[str]:
        return self.typed.split("\n")

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column, both from 0."""
        line = bisect_right(self._line_starts, offset) - 1
        return line, offset - self._line_starts[line]

    def span_at(self, start: int, end: int = 0) -> Span:
        return self.span_in(*self.position(start), end - start)

    def span_in(self, line: int, column: int, width: int = 1) -> Span:
        text = self._typed_lines[line]
        column = min(column, len(text))
        return Span(self.name, line + 1, column + 1, max(1, min(width, len(text) - column)), text)

    @cached_property
    def _root(self) -> Node:
        stack = [Node(0, 0)]
        for event in events(self.text, self.pure) if self.readable else ():
            node = Node(event.start_mark.index, event.end_mark.index)
            if isinstance(event, yaml.CollectionEndEvent):
                stack.pop().end = node.end
            elif isinstance(event, yaml.CollectionStartEvent):
                node.is_map, node.is_flow = isinstance(event, yaml.MappingStartEvent), bool(event.flow_style)
                stack[-1].parts.append(node)
                stack.append(node)
            elif isinstance(event, yaml.AliasEvent):
                stack[-1].parts.append(node)
            elif isinstance(event, yaml.ScalarEvent) and (event.value or event.style or stack[-1].is_map):
                node.text = event.value
                stack[-1].parts.append(node)
        return stack[0].parts[0] if stack[0].parts else stack[0]

    def find(self, trail: Trail) -> tuple[Node | None, Node]:
        """The key and the value at a trail, or at as much of it as was typed."""
        key, node = None, self._root
        for step in trail:
            if not node.is_map:
                if isinstance(step, int) and step < len(node.parts):
                    key, node = None, node.parts[step]
            elif (place := _place(node, step)) is not None:
                key, node = node.parts[place : place + 2]
        return key, node

    def span(self, trail: Trail, key: bool = False, needle: str = "") -> Span:
        key_node, node = self.find(trail)
        if needle and (found := next(self._search(needle, node), None)):
            return self.span_at(found.start(), found.end())
        is_block = node.text is None and not node.is_flow and node.parts
        if key_node and (key or is_block or node.text == ""):
            node = key_node
        return self.span_at(node.start, node.end)

    def spans_of(self, needle: str, trail: Trail) -> list[Span]:
        return [self.span_at(*found.span()) for found in self._search(needle, self.find(trail)[1])]

    def _search(self, needle: str, node: Node) -> Iterator[re.Match[str]]:
        """YAML may have folded the needle's spaces and doubled its quotes."""
        pattern = r"\s+".join(re.sub("(['\"])", r"[\\\\']?\1", re.escape(word)) for word in needle.split())
        return re.compile(pattern).finditer(self.text, node.start, node.end)

    def as_typed(self, trail: Trail) -> Value | None:
        """A value that is on one line, with that line."""
        node = self.find(trail)[1]
        typed, (line, column) = self.text[node.start : node.end], self.position(node.start)
        if not node.is_flow and node.parts:
            typed = self.text[node.start : node.parts[-1].end]
        if "\n" in typed.rstrip():
            return None
        return Value(self._line(line), column, column + len(typed.rstrip()))

    def _line(self, number: int) -> str:
        start, *after = self._line_starts[number : number + 2]
        return self.text[start : after[0] - 1 if after else None]


def _place(mapping: Node, step: str | int) -> int | None:
    if isinstance(step, int):
        # A list typed as a mapping. Where one mapping stands for a list of one, its first key has no further use.
        is_keyed = step > 0 or any(sign.isdecimal() for key in mapping.parts[:1] for sign in key.text or "")
        return 2 * step if is_keyed and 2 * step < len(mapping.parts) else None
    keys = [node.text or "" for node in mapping.parts[::2]]
    if step not in keys:
        step, keys = key_form(step), [key_form(key) for key in keys]
    return 2 * keys.index(step) if step in keys else None
