"""YAML events become a plain tree of dicts, lists and text. Types come later, from the schema."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from _ruamel_yaml import CParser
from ruamel.yaml import YAML
from ruamel.yaml import events as yaml

from hardpoint import limits


class Quoted(str):
    """Typed in quotes, so it stays text where a schema allows both text and numbers."""

    __slots__ = ()


class Slip(NamedTuple):
    """Something that YAML accepts but that loses what the author typed."""

    code: str
    start: int  # offsets in the text
    end: int
    detail: str = ""
    other: int = 0  # the offset of the list or mapping that it is in
    in_flow: bool = False  # inside brackets or braces


class TooMuch(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


_MAY_NOT_BE_TEXT = frozenset("0123456789+-.tTfFyYnNoO~")
# Where a plain text may have been cut short. Each starts with one fixed sign, which is quick to search for.
_CUTS = [re.compile(cut) for cut in (r"(,)[0-9]{3}", r"\([^(),\n]*+(,)", r"“[^“”,\n]*+(,)")]
_FIELD_LINE = re.compile(r"\n *+(?:- ++)?\w++:\s")
_LIST_LINE = re.compile(r"\n *+[-–•*|0-9]")
_ESCAPED = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029]|\r(?!\n)")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_NO_KEY = object()


def events(text: str, pure: bool) -> Iterator[Any]:
    return iter(YAML(typ="safe", pure=True).parse(text) if pure else iter(CParser(text).get_event, None))


def build_tree(text: str, pure: bool) -> tuple[Any, list[Slip]]:
    """An empty value is None in a dict and is left out of a list. Raises YAMLError or TooMuch."""
    rare = _Rare(text)
    cuts, may_be_decorated = rare.cuts, _starts_a_value("&", text) or _starts_a_value("!", text)
    has_escapes = "\\" in text
    documents: list[Any] = []
    top: Any = documents
    key: Any = _NO_KEY
    last = opening = None
    stack: list[tuple[Any, Any, Any]] = []
    # One loop with no calls on the usual path: this is most of the time that reading takes.
    for event in events(text, pure):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            value = event.value
            if event.style:
                value = Quoted(value) if value[:1] in _MAY_NOT_BE_TEXT and len(value) < 30 else value
                if ":" in value or event.style == ">" or (has_escapes and event.style == '"'):
                    value = rare.styled(value, event)
            elif not value:
                value = None
                if not rare.is_value(event, last, opening, type(top) is dict):
                    key = _NO_KEY
                    continue
            elif (cuts and event.end_mark.index in cuts) or (
                " " in value and event.start_mark.line != event.end_mark.line
            ):
                rare.look_after(event, opening, type(top) is list)
            last = node = event
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append((top, key, opening))
            top, key, opening = {} if kind is yaml.MappingStartEvent else [], _NO_KEY, event
            if len(stack) > limits.NESTING:
                raise TooMuch(f"lists and fields are nested more than {limits.NESTING} deep", event.start_mark.index)
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value, node = top, opening
            top, key, opening = stack.pop()
            if type(value) is dict and "<<" in value:
                rare.merge(value)
        elif kind is yaml.AliasEvent:
            value, node = rare.alias(event, len(stack), opening), None
        else:
            if kind is yaml.DocumentStartEvent:
                rare.starts.append((len(documents), event.start_mark.index))
            continue
        if may_be_decorated and node is not None and (node.anchor is not None or node.ctag is not None):
            rare.decorated(node, value, opening)
        if type(top) is list:
            if value is not None:
                top.append(value)
        elif key is _NO_KEY:
            key = value if type(value) is str else rare.odd_key(value, node or event, opening)
            if key in top:
                rare.slip("duplicate-key", event, opening, key)
        else:
            if key is not None:
                top.setdefault(key, value)
            key = _NO_KEY
    return rare.finish(documents), rare.slips


class _Rare:
    """All that most files never need: anchors, tags, and the ways in which text gets cut short."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.slips: list[Slip] = []
        self.starts: list[tuple[int, int]] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused: dict[str, Slip] = {}
        self.expanded = 0
        self.cuts = {found.start(1): "cut-item" for cut in _CUTS for found in cut.finditer(text)}
        self.cuts |= dict.fromkeys(_before_comments(text), "comment")

    def slip(self, code: str, event: Any, opening: Any, detail: str = "") -> None:
        self.slips.append(_slip(code, event, opening, detail))

    def is_value(self, empty: Any, key: Any, opening: Any, in_dict: bool) -> bool:
        """In braces, words after a comma read as a key with no colon and no value."""
        in_braces = in_dict and key and opening.flow_style
        if in_braces and ":" not in self.text[key.end_mark.index : empty.end_mark.index + 1]:
            self.slip("bare-key", key, opening, key.value)
            return False
        if self.text.startswith(" #", empty.end_mark.index):
            self.slip("comment", empty, opening)
        return True

    def look_after(self, scalar: Any, opening: Any, in_list: bool) -> None:
        cut = self.cuts.get(scalar.end_mark.index)
        if cut == "comment" or (cut and in_list and opening):
            self.slip(cut, scalar, opening, scalar.value)
        if scalar.start_mark.line != scalar.end_mark.line and opening and not opening.flow_style:
            self.slip("wrapped", scalar, opening, scalar.value)

    def styled(self, value: str, event: Any) -> str:
        start, end = event.start_mark.index, event.end_mark.index
        if _FIELD_LINE.search(self.text, start, end) or (
            event.style == ">" and _LIST_LINE.search(self.text, start, end)
        ):
            self.slip("long-text", event, None, value)
        if event.style != '"' or value.isprintable():
            return value
        try:
            if not _ESCAPED.search(value):
                # JSON writes an emoji as two escapes.
                return type(value)(value.encode("utf-16", "surrogatepass").decode("utf-16"))
        except UnicodeError:
            pass
        self.slip("backslash", event, None)
        return "?"

    def decorated(self, node: Any, value: Any, opening: Any) -> None:
        if node.ctag is not None and str(node.tag) not in _PLAIN_TAGS:
            self.slip("tag", node, opening)
        if node.anchor is not None:
            self.anchors[node.anchor] = value, *_measure(value)
            if isinstance(value, str | None):
                self.unused[node.anchor] = _slip("anchor", node, opening)

    def alias(self, event: Any, depth: int, opening: Any) -> Any:
        if event.anchor not in self.anchors:
            self.slip("alias", event, opening, event.anchor)
            return f"*{event.anchor}"
        self.unused.pop(event.anchor, None)
        value, size, height = self.anchors[event.anchor]
        self.expanded += size
        if self.expanded > limits.ALIAS_VALUES:
            message = f"the aliases (*) in this file expand to more than {limits.ALIAS_VALUES:,} values"
            raise TooMuch(message, event.start_mark.index)
        if depth + height > limits.NESTING:
            raise TooMuch(f"this alias (*) nests lists more than {limits.NESTING} deep", event.start_mark.index)
        return value

    def merge(self, mapping: dict[str, Any]) -> None:
        others = mapping["<<"] if isinstance(mapping["<<"], list) else [mapping["<<"]]
        if all(isinstance(other, dict) for other in others):
            del mapping["<<"]
            mapping |= {key: value for other in reversed(others) for key, value in other.items() if key not in mapping}

    def odd_key(self, value: Any, event: Any, opening: Any) -> str | None:
        if isinstance(value, str):
            return str(value)
        self.slip("odd-key", event, opening)
        return None

    def finish(self, documents: list[Any]) -> Any:
        self.slips += self.unused.values()
        if len(documents) > 1:
            offset = max(start for before, start in self.starts if before == 1)
            self.slips.append(Slip("second-document", offset, offset + 3))
        return documents[0] if documents else None


def _slip(code: str, event: Any, opening: Any, detail: str = "") -> Slip:
    around, in_flow = (opening.start_mark.index, bool(opening.flow_style)) if opening else (0, False)
    return Slip(code, event.start_mark.index, event.end_mark.index, detail, around, in_flow)


def _starts_a_value(sign: str, text: str) -> bool:
    return any(not text[found.start() - 1 : found.start()].isalnum() for found in re.finditer(sign, text))


def _before_comments(text: str) -> Iterator[int]:
    """Where a text would end if the # after it were meant as part of it: one space before, or on the line above."""
    for found in re.finditer("#", text):
        sign = found.start()
        if text[sign - 1 : sign] == " ":
            yield sign - 1
        if text[sign + 1 : sign + 2].isdecimal():
            before = text[max(0, sign - 80) : sign]
            if before.rstrip(" ").endswith("\n") and before.endswith(" "):
                yield sign - len(before) + len(before.rstrip(" ")) - 1


def _measure(value: Any) -> tuple[int, int]:
    """How many values it holds, counting long text as several, and how deep they go."""
    if not isinstance(value, dict | list):
        return 1 + len(value or "") // 100, 0
    inner = [_measure(part) for part in (value.values() if isinstance(value, dict) else value)]
    return 1 + sum(size for size, _ in inner), 1 + max((height for _, height in inner), default=0)
