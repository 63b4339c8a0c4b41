"""An entry's HTML as Obsidian's Markdown. Going through HTML leaves only words, which are then escaped."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import unescape
from itertools import zip_longest

from hardpoint.present.inert import JOINER, labelled

_PIECE = re.compile(
    r'<(?:a class="ref" href="[^"]*" data-ref="([^"]+)">([^<]*)</a'  # a link to an entry, with only words in it
    r"|t[dh]\b[^>]*>((?:[^<]++|<(?!/?t|pre))*+)</t[dh]"  # a cell, with no table or code block in it
    r"|(/?)(\w+)([^>]*))>"
)
_UNUSED = re.compile(r"</?(?:span|small|var|ins|header|article|figure|thead|tbody)\b[^>]*>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
# Markdown's own marks; then tags, highlights, comments, maths, block ids, entities, embeds and bare addresses.
_SPECIAL = re.compile(r"[\\*_`\[\]<|~$^]|#(?! )|=(?==)|%(?=%)|&(?=#?\w+;)|!\Z|:(?=//)")
_MAY_BE_SPECIAL = re.compile(r"[\\*_`\[\]<|~$^#=%&!:]")
_STARTS_BLOCK = re.compile(r"\A\s*(?:[-+>#=]|\d+[.)](?=\s|\Z))")
_RUNS_CODE = re.compile(r"\A(?=\s*(?:dice[-+a-z]*:|\$?=))")
_BLANK_LINES = re.compile(r"\n(?: *\n)+")
_LINE_END = re.compile(r"\s*\n\s*")
_BAR = re.compile(r"\\.|\|")
_KEPT = "\0"  # marks a line of code, so that empty ones are not closed up
_EMPHASIS = {"b": "**", "strong": "**", "dt": "**", "i": "*", "em": "*", "s": "~~", "del": "~~"}
_VOID = ("br", "col", "hr", "img", "input", "source", "wbr")
_BLOCKS = re.compile("h[1-6r]|[dou]l|div|pre|table|blockquote|section|aside|details|summary|figcaption|footer")


def escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text) if _MAY_BE_SPECIAL.search(text) else text


def wikilink(path: str, label: str) -> str:
    label = label.replace("[", "［").replace("]", "］").replace("|", "｜").replace("`", "ˋ")
    return f"[[{path}|{' '.join(label.split())}]]"


def table(rows: list[list[str]]) -> str:
    """The first row is the heading."""
    width = max(map(len, rows))
    cells = ([*map(_unbarred, row), *[""] * (width - len(row))] for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join([lines[0], "|" + "---|" * width, *lines[1:]])


def _unbarred(cell: str) -> str:
    return _BAR.sub(lambda found: "\\|" if found[0] == "|" else found[0], cell) if "|" in cell else cell


def _in_cell(markdown: str) -> str:
    return _LINE_END.sub("<br>", markdown.strip()) if "\n" in markdown else markdown.strip()


class _Open:
    __slots__ = ("attributes", "parts", "rows", "tag")

    def __init__(self, tag: str, attributes: str) -> None:
        self.tag, self.attributes = tag, attributes
        self.parts: list[str] = []
        self.rows: list[list[str]] = []  # of a table or a list

    def get(self, name: str) -> str:
        return unescape(dict(_ATTRIBUTE.findall(self.attributes)).get(name, ""))


class Converter:
    def __init__(self, note: Callable[[str], str | None], image: Callable[[str], str]) -> None:
        """`note` gives the path of a ref's note, and `image` that of a picture's address."""
        self.note, self.image = note, image
        # A note has each result twice: in its table as readers see it, and as Dice Roller does.
        self._cell = lru_cache(maxsize=4096)(lambda html: _in_cell(self._markdown(html)))

    def __call__(self, html: str) -> str:
        return self._markdown(_simplified(html))

    def cell(self, html: str) -> str:
        """On one line, for a table."""
        return self._cell(_simplified(html))

    def _markdown(self, html: str) -> str:
        if "<" not in html:
            return _unblocked(escaped(unescape(html).replace("\n", " ")).strip())
        pieces = iter(_PIECE.split(html))
        stack = [_Open("", "")]
        for words, ref, label, cell, is_end, tag, attributes in zip_longest(*[pieces] * 7):
            if words:
                stack[-1].parts.append(self._words(words, stack[-1]))
            if ref:
                stack[-1].parts.append(self._note_link(ref, unescape(label)))
            elif cell is not None:
                stack[-1].rows.append([self._cell(cell)])
            elif tag:
                if not is_end:
                    stack.append(_Open(tag, attributes))
                if (is_end or tag in _VOID) and len(stack) > 1:
                    closed = stack.pop()
                    stack[-1].parts.append(self._close(closed, stack))
        return _tidy("".join([part for element in stack for part in element.parts])).replace(_KEPT, "")

    def _words(self, html: str, parent: _Open) -> str:
        text = unescape(html) if "&" in html else html
        if parent.tag == "code" or (parent.tag == "a" and "data-ref" in parent.attributes):
            return text
        text = escaped(text.replace("\n", " "))
        if parent.parts and parent.parts[-1][-1:] not in ("\n", ""):
            return text
        return _unblocked(text if parent.tag in _EMPHASIS else text.lstrip())

    def _close(self, element: _Open, stack: list[_Open]) -> str:
        tag, inner = element.tag, "".join(element.parts)
        if mark := _EMPHASIS.get(tag):
            return inner.replace(words, f"{mark}{words}{mark}", 1) if (words := inner.strip()) else inner
        if tag == "p":
            return f"\n\n{inner.strip()}\n\n"
        if tag == "a":
            return self._link(element, inner)
        if tag == "img":
            return f"!{wikilink(self.image(element.get('src')), element.get('alt') or ' ')}".replace("|]]", "]]")
        if tag == "code":
            return _code(inner, stack[-1].tag == "pre")
        if tag in ("li", "td", "th", "tr"):
            stack[-1].rows.append([c for row in element.rows for c in row] if tag == "tr" else _item(element, inner))
            return ""
        if tag == "div" and stack[-1].tag == "dl":
            return f"{inner.strip()} ·"
        if tag in ("ul", "ol") and stack[-1].tag == "li":
            return f"\n{_list(element)}\n"
        return _block(element, inner)

    def _link(self, element: _Open, inner: str) -> str:
        if ref := element.attributes.partition('data-ref="')[2].partition('"')[0]:
            return self._note_link(ref, inner)
        return f"[{inner}]({element.get('href').replace('(', '%28').replace(')', '%29')})"

    def _note_link(self, ref: str, label: str) -> str:
        return wikilink(path, label) if (path := self.note(ref)) else escaped(label)


def _simplified(html: str) -> str:
    return _UNUSED.sub("", labelled(html)) if "<" in html else html


def _unblocked(text: str) -> str:
    """For the start of a line, where some marks would begin a list, a quotation or a heading."""
    start = _STARTS_BLOCK.match(text)
    return f"{text[: start.end() - 1]}\\{text[start.end() - 1 :]}" if start else text


def _item(element: _Open, inner: str) -> list[str]:
    return [element.get("value"), _tidy(inner)] if element.tag == "li" else [_in_cell(inner)]


def _code(text: str, is_block: bool) -> str:
    """With no language, and no prefix that a plugin would run."""
    ticks = "`" * max([2 * is_block, *map(len, re.findall("`+", text))]) + "`"
    if is_block:
        return "\n".join([ticks, *(_KEPT + line + _KEPT for line in text.removesuffix("\n").split("\n")), ticks])
    pad = " " * ("`" in text)
    return f"{ticks}{pad}{_RUNS_CODE.sub(JOINER, text)}{pad}{ticks}"


def _block(element: _Open, inner: str) -> str:
    tag = element.tag
    if tag == "br":
        return "  \n"
    if not _BLOCKS.fullmatch(tag):
        return inner
    if tag == "hr":
        inner = "***"
    elif tag == "dl":
        inner = inner.strip().removesuffix(" ·")
    elif re.fullmatch("h[1-6]", tag):
        inner = f"{'#' * max(1, int(tag[1]) - 1)} {inner.strip()}"
    elif tag == "table" and element.rows:
        inner = table(element.rows)
    elif tag in ("ul", "ol"):
        inner = _list(element)
    elif tag == "blockquote" or "embed" in element.get("class"):
        inner = _quoted(inner)
    elif "aside" in element.get("class"):
        inner = _quoted(_callout(element, inner))
    return f"\n\n{inner}\n\n"


def _callout(element: _Open, inner: str) -> str:
    """Its label is the callout's title."""
    title, rest = element.parts[0], inner.removeprefix(element.parts[0])
    return f"[!{'warning' if 'gm' in element.get('class').split() else 'note'}] {title.strip('*')}\n{rest.strip()}"


def _list(element: _Open) -> str:
    lines, number = [], int(element.get("start") or 1)
    for value, text in (row for row in element.rows if len(row) == 2):
        number = int(value) if value.isdecimal() else number
        mark = f"{number}. " if element.tag == "ol" else "- "
        lines.append(mark + text.replace("\n", "\n" + " " * len(mark)))
        number += 1
    return "\n".join(lines)


def _quoted(inner: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in _tidy(inner).split("\n"))


def _tidy(markdown: str) -> str:
    return _BLANK_LINES.sub("\n\n", markdown.strip())
