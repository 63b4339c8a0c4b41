"""Reads a built site without a browser."""

import posixpath
import re
from html import unescape
from io import BytesIO
from urllib.parse import unquote, urlsplit

from PIL import Image

_ADDRESS = re.compile(r"""<[a-z]+\b[^<>]*?\s(?:href|src)="([^"]*)\"""")
_STYLE_ADDRESS = re.compile(r"""/\*.*?\*/|url\("?([^")]*)""")


def png():
    Image.new("RGB", (40, 20), "teal").save(data := BytesIO(), "png")
    return data.getvalue()


def text_of(site, path):
    return (site / path).read_text("utf-8")


def main_of(site, path):
    """The words of a page, without its frame."""
    inside = text_of(site, path).partition("<main")[2].partition(">")[2].partition("</main>")[0]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", inside)).split())


def dead_links(site):
    """Each link, anchor, script, style, font or picture that leads nowhere, or out of the site's folder."""
    names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    texts = {name: text_of(site, name) for name in names if name.endswith((".html", ".css"))}
    dead = []
    for name, text in sorted(texts.items()):
        for address in set((_ADDRESS if name.endswith(".html") else _STYLE_ADDRESS).findall(text)):
            url = urlsplit(unescape(address))
            # The page for wrong addresses alone may start from the host's root.
            if url.scheme or (name == "404.html" and address.startswith("/")):
                continue
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(url.path))) if url.path else name
            )
            is_anchor = url.fragment and "=" not in url.fragment
            if target not in names or (is_anchor and f'id="{unquote(url.fragment)}"' not in texts[target]):
                dead.append(f"{name}: {address}")
    return dead


def many_rules(count, text="Text of number {n}.", chapter="Long"):
    rules = "".join(f'  - {{name: Rule {n}, text: "{text.format(n=n)}"}}\n' for n in range(1, count + 1))
    return f"chapter: {chapter}\nrules:\n{rules}"
