"""An entry's HTML as text for a terminal."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence

from hardpoint.model import Edition, Entry
from hardpoint.present import markup
from hardpoint.present.values import Writer
from hardpoint.present.words import speaker
from hardpoint.report import printable, width

_BLOCK = re.compile(
    r"<table\b.*?</table>|<pre\b.*?</pre>|<li\b[^>]*>|</(?:p|li|h\d|div|ul|ol)>|<[uo]l\b[^>]*>|<br>", re.DOTALL
)
_NARROWEST = 12


def writer_for(edition: Edition, entry: Entry) -> Writer:
    """One that names an embedded entry, and does not print it."""
    return Writer(edition, entry.mentions, speaker(edition.project, entry.pack.language), None)


def columns() -> int:
    return max(40, min(100, shutil.get_terminal_size().columns))


def words(html: str) -> str:
    """On one line. An item's name and facts are told apart by punctuation, since there is no bold."""
    html = re.sub(r'(<b class="item-name">.*?</b>)(?= \S)', r"\1:", str(html))
    html = re.sub(r'<span class="then">(.*?\.)</span>', r"(\1)", html)
    html = re.sub(r'</span> <span class="(fact|item-text)">', lambda found: "; " if found[1] == "fact" else ". ", html)
    return printable(markup.plain(markup.rewrite(html, image=lambda _, alt: f"[{alt or 'image'}]")))


def wrapped(text: str, first: str = "", rest: str = "") -> list[str]:
    return textwrap.wrap(text, columns(), initial_indent=first, subsequent_indent=rest or " " * len(first))


def lines(html: str, indent: str = "") -> Iterator[str]:
    html, position, bullet = f"{html}</p>", 0, ""
    for found in _BLOCK.finditer(html):
        if text := words(html[position : found.start()]):
            is_item = 'class="item"' in html[position : found.start()]
            yield from wrapped(text, indent + bullet, indent + " " * (len(bullet) or 2 * is_item))
            yield from [""] * (found[0] == "</p>" and not bullet and not indent)
            bullet = ""
        if found[0].startswith("<table"):
            rows = [re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.DOTALL) for row in found[0].split("</tr>")[:-1]]
            yield from (*grid([[words(cell) for cell in row] for row in rows]), "")
        elif found[0].startswith("<pre"):
            yield from (f"{indent}    {words(line)}" for line in found[0].split("\n"))
        elif found[0].startswith("<li"):
            bullet = f"{number[1]}. " if (number := re.search(r'value="(\d+)"', found[0])) else "- "
        position = found.end()


def grid(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first row is the header. The widest columns wrap until it fits."""
    widths = [max(width(row[i]) for row in rows if i < len(row)) or 1 for i in range(max(map(len, rows)))]
    widths = [min(size, columns()) for size in widths]
    while sum(widths) + 2 * len(widths) - 2 > columns() and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    for row in (rows[0], ["-" * size for size in widths], *rows[1:]):
        cells = [textwrap.wrap(cell, size) for cell, size in zip(row, widths, strict=False)]
        for line in range(max(1, *map(len, cells))):
            parts = ["".join(cell[line : line + 1]) for cell in cells]
            yield "  ".join(p + " " * (size - width(p)) for p, size in zip(parts, widths, strict=False)).rstrip()
