"""Finds the line and column of a value. Only files that have a problem are read this second time."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ruamel.yaml import events as yaml

from hardpoint.diagnostics import Span, Trail
from hardpoint.language.names import key_form
from hardpoint.load.events import events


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

    def mend(self, text: str) -> None:
        self.text = text
        self.__dict__.pop("_line_starts", None)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    @cached_property
    def _typed_lines(self) -> list[str]:
        return self.typed.split("\n")

    def span_at(self, start: int, end: int = 0) -> Span:
        line = bisect_right(self._line_starts, start) - 1
        column, text = start - self._line_starts[line], self._typed_lines[line]
        column = min(column, len(text))
        return Span(self.name, line + 1, column + 1, max(1, min(end - start, len(text) - column)), text)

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
        if needle and (found := self._search(needle, node)):
            return self.span_at(found.start(), found.end())
        is_block = node.text is None and not node.is_flow and node.parts
        if key_node and (key or is_block or node.text == ""):
            node = key_node
        return self.span_at(node.start, node.end)

    def _search(self, needle: str, node: Node) -> re.Match[str] | None:
        """YAML may have folded the needle's spaces and doubled its quotes."""
        pattern = r"\s+".join(re.sub("(['\"])", r"[\\\\']?\1", re.escape(word)) for word in needle.split())
        return re.compile(pattern).search(self.text, node.start, node.end)

    def as_typed(self, trail: Trail) -> str:
        node = self.find(trail)[1]
        return self.text[node.start : node.end].strip()


def _place(mapping: Node, step: str | int) -> int | None:
    if isinstance(step, int):
        # A list typed as a mapping. Where one mapping stands for a list of one, its first key has no further use.
        is_keyed = 2 * step < len(mapping.parts) and not (mapping.parts[2 * step].text or "")[:1].isalpha()
        return 2 * step if is_keyed else None
    keys = [node.text or "" for node in mapping.parts[::2]]
    if step not in keys:
        step, keys = key_form(step), [key_form(key) for key in keys]
    return 2 * keys.index(step) if step in keys else None
