"""Finds the links, embeds and images in Markdown, so that checking them needs no rendering."""

import re
from typing import NamedTuple

from hardpoint.language.scanning import Scanner

CODE = (
    r"^[ >]*(?P<fence>`{3,20}(?=[^`\n]*$)|~{3,20})(?s:.*?)(?:\n[ >]*(?P=fence)[`~]* *$|\Z)"
    r"|(?<!`)(?P<ticks>`{1,20})(?!`)(?:[^\n]|\n(?! *\n)){1,2000}?(?<!`)(?P=ticks)(?!`)"
)
_INSIDE = r"(?:[^\[\]]{0,400}+(?=\])|(?:[^\[\]]|\[[^\[\]]{0,80}\]){0,400}?)"  # the first form is only quicker
_MARK = Scanner(
    rf"\\[\[!`\\]|{CODE}"
    rf"|(?P<embed>(?<![^\W_])!)?\[\[(?P<link>{_INSIDE})\]\]"
    rf"|!\[(?P<alt>{_INSIDE})\]\(\s*+(?P<image>(?:[^()\n]|\([^()\n]{{0,80}}\)){{0,1000}})\)"
    r"|(?P<open>\[\[)",
    first="\\`![",
)
_TITLE = re.compile(r"""\s("[^"]*"|'[^']*')$""")


class Mark(NamedTuple):
    form: str  # link, embed, image, or open for a `[[` that is never closed
    typed: str
    target: str
    label: str  # empty where none was given


def has_marks(text: str) -> bool:
    return "[[" in text or "![" in text


def scan(text: str) -> list[str | Mark]:
    """The text in order, as plain pieces and marks. Code and escaped brackets stay plain."""
    parts: list[str | Mark] = []
    position = 0
    for found in _MARK.finditer(text):
        if found["link"] is not None:
            # In a Markdown table the bar is often typed with a backslash.
            target, _, label = " ".join(found["link"].split()).replace("\\|", "|").partition("|")
            mark = Mark("embed" if found["embed"] else "link", found[0], target.strip(), label.strip())
        elif found["image"] is not None:
            mark = Mark("image", found[0], _TITLE.sub("", found["image"].strip()).strip("<> "), found["alt"])
        elif found["open"]:
            mark = Mark("open", found[0], "", "")
        else:
            continue
        parts += text[position : found.start()], mark
        position = found.end()
    parts.append(text[position:])
    return parts
