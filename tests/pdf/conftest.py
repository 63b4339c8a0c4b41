"""Reads a finished PDF, with poppler and pikepdf."""

import re
import subprocess
from functools import cached_property
from html import unescape
from typing import NamedTuple

import pikepdf
import pytest

from support import Project


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Book:
    def __init__(self, path):
        self.path = path
        self.pdf = pikepdf.open(path, allow_overwriting_input=True)

    def _read(self, *options):
        return subprocess.run(["pdftotext", *options, self.path, "-"], capture_output=True, check=True).stdout.decode()

    @cached_property
    def pages(self):
        """Each page's text in the order in which it is drawn, on one line. The cover is 1."""
        pages = self._read("-raw").split("\f")[:-1]
        return {number: " ".join(text.split()) for number, text in enumerate(pages, 1)}

    @cached_property
    def text(self):
        return " ".join(self.pages.values())

    @cached_property
    def words(self):
        pattern = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
        return {
            number: [Word(unescape(text), *map(float, box)) for *box, text in re.findall(pattern, page)]
            for number, page in enumerate(self._read("-bbox").split("<page ")[1:], 1)
        }

    @cached_property
    def anchors(self):
        """The page of each named destination."""
        names = list(self.pdf.Root.Names.Dests.Names)
        return {bytes(name).decode(): self.page_of(to) for name, to in zip(names[::2], names[1::2], strict=True)}

    def page_of(self, destination):
        return pikepdf.Page(destination[0]).index + 1

    def find(self, word):
        """Each page that has this word, with where it is."""
        return [(number, found) for number, words in self.words.items() for found in words if found.text == word]

    def section(self, anchor, until=None):
        """The text of the pages from one anchor's to another's."""
        last = self.anchors[until] if until else len(self.pages)
        return " ".join(self.pages[number] for number in range(self.anchors[anchor], last + 1))

    def links(self):
        """Each link's page, its anchor or address, and the words under it."""
        for number, page in enumerate(self.pdf.pages, 1):
            height = float(page.MediaBox[3])
            for link in page.get("/Annots", ()):
                left, bottom, right, top = map(float, link.Rect)
                under = [
                    word.text
                    for word in self.words[number]
                    if word.left < right - 0.5 and word.right > left + 0.5
                    if bottom < height - (word.top + word.bottom) / 2 < top
                ]
                yield number, bytes(link.Dest if "/Dest" in link else link.A.URI).decode(), " ".join(under)

    def wrong_numbers(self):
        """Links that end in a page number other than that of their target, and how many were compared."""
        numbered = [
            (page, anchor, int(found[1]))
            for page, anchor, words in self.links()
            if (found := re.search(r"(?:\(p\. |^|, )(\d+)\)\S*$", words) or re.search(r"(?:^|, )(\d+)$", words))
            if found[0].endswith(found[1]) == (page < self.first_chapter or page >= self.anchors["index"])
        ]
        return [link for link in numbered if self.anchors[link[1]] != link[2]], len(numbered)

    @property
    def first_chapter(self):
        return min(page for anchor, page in self.anchors.items() if anchor not in ("credits", "contents"))

    def outside_margins(self, margin=28):
        width, height = (float(length) for length in list(self.pdf.pages[0].MediaBox)[2:])
        words = (word for words in self.words.values() for word in words)
        return [w for w in words if w.left < margin or w.right > width - margin + 1 or w.bottom > height - 12]


@pytest.fixture(scope="session")
def read():
    return Book


@pytest.fixture(scope="session")
def handbook(tmp_path_factory):
    """handbook(files) builds a project with no warning, and reads its one PDF."""

    def build(files, *args):
        out = Project(tmp_path_factory.mktemp("handbook"), files).build("pdf", "--strict", *args)
        [path] = (out / "pdf").iterdir()
        return Book(path)

    return build
