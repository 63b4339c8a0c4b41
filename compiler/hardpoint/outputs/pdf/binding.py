"""Makes one PDF of the drawn pages, with their fonts, pictures, links and bookmarks."""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any, BinaryIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Stream

from hardpoint import __version__
from hardpoint.outputs.pdf.book import Book, Part, Place
from hardpoint.outputs.pdf.objects import PdfFile, text
from hardpoint.outputs.pdf.pages import Link, Sheet
from hardpoint.outputs.pdf.paper import POINTS, Paper
from hardpoint.outputs.pdf.shelf import Shelf

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)


class _Copier:
    """Copies objects from a worker's PDF. They get the book's fonts, and its one copy of each picture."""

    def __init__(self, pdf: PdfFile, fonts: str, pictures: dict[str, str]) -> None:
        self._pdf, self._fonts, self._pictures = pdf, fonts, pictures
        self._copies: dict[tuple[int, int], str] = {}

    def copy(self, value: Any, name: str = "") -> str:
        if name == "/Font":
            return self._fonts
        if not isinstance(value, Object) or not value.is_indirect:
            return self._source(value)
        if name == "/SMask" or not isinstance(value, Stream) or value.get("/Subtype") != Name.Image:
            return self._once(value)
        if name not in self._pictures:
            self._pictures[name] = self._once(value)
        return self._pictures[name]

    def _once(self, value: Object) -> str:
        if value.objgen not in self._copies:
            reference = self._copies[value.objgen] = self._pdf.reserve()
            if isinstance(value, Stream):
                self._pdf.add_stream(self._entries(value), value.read_raw_bytes(), reference, "/Filter" in value)
            else:
                self._pdf.add(self._source(value), reference)
        return self._copies[value.objgen]

    def _source(self, value: Any) -> str:
        if isinstance(value, Dictionary):
            return f"<< {self._entries(value)} >>"
        if isinstance(value, Array):
            return f"[{' '.join(map(self.copy, value.as_list()))}]"
        return str(value) if type(value) is int else Array([value]).unparse()[1:-1].decode("latin-1")

    def _entries(self, value: Object) -> str:
        names = sorted(value.keys() - ({"/Length"} if isinstance(value, Stream) else set()))
        return " ".join(f"{Name(name).unparse().decode()} {self.copy(value[name], name)}" for name in names)


class Binder:
    def __init__(self, file: BinaryIO, paper: Paper, shelf: Shelf, places: dict[str, Place], page_count: int) -> None:
        self._paper, self._shelf, self._places = paper, shelf, places
        self._pdf = PdfFile(file)
        self._fonts, self._tree = self._pdf.reserve(), self._pdf.reserve()
        self._pages = [self._pdf.reserve() for _ in range(page_count)]
        self._art: dict[str, str] = {}
        self._pictures: dict[str, str] = {}

    def add_page(self, number: int, sheet: Sheet) -> None:
        pdf, box = self._pdf, f"[0 0 {self._paper.width * POINTS:.3f} {self._paper.height * POINTS:.3f}]"
        contents = pdf.add_stream("", "".join(sheet.operators).encode("latin-1"))
        forms = " ".join(map(self._forms, dict.fromkeys(sheet.art)))
        links = " ".join(pdf.add(annotation) for link in sheet.links if (annotation := self._link(link)))
        pdf.add(
            f"<< /Type /Page /Parent {self._tree} /MediaBox {box} /TrimBox {box} /Contents {contents} "
            f"/Resources << /Font {self._fonts} /XObject << {forms} >> >> /Annots [{links}] >>",
            self._pages[number - 1],
        )

    def _forms(self, key: str) -> str:
        if key not in self._art:
            copier = _Copier(self._pdf, self._fonts, self._pictures)
            with pikepdf.open(BytesIO(self._shelf.art(key))) as art:
                forms = sorted(art.Root.Art.XObject.items())
                self._art[key] = " ".join(f"/{key}{name[1:]} {copier.copy(form, name)}" for name, form in forms)
        return self._art[key]

    def _link(self, link: Link) -> str | None:
        """An address that means something only on the site leads nowhere in a book."""
        if link.address[:1] == "#" and link.address[1:] in self._places:
            action = f"/Dest <{link.address[1:].encode().hex()}>"
        elif _WEB.match(link.address):
            action = f"/A << /S /URI /URI <{link.address.encode().hex()}> >>"
        else:
            return None
        corners = (link.left, self._paper.height - link.bottom, link.right, self._paper.height - link.top)
        rectangle = " ".join([f"{length * POINTS:.2f}" for length in corners])
        return f"<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [{rectangle}] {action} >>"

    def _destination(self, anchor: str) -> str:
        page, x, y = self._places[anchor]
        return f"[{self._pages[page - 1]} /XYZ {int(x * POINTS)} {int((self._paper.height - y) * POINTS) + 6} null]"

    def _bookmarks(self, parent: str, groups: Sequence[Sequence[Part]], is_open: bool = False) -> str:
        """A bookmark for the first part of each group, with the others below it. Returns the parent's entries."""
        marks = [self._pdf.reserve() for _ in groups]
        for index, (part, *below) in enumerate(groups):
            entries = f"/Title {text(part.name)} /Parent {parent} /Dest {self._destination(part.anchor)}"
            entries += f" /Prev {marks[index - 1]}" if index else ""
            entries += f" /Next {marks[index + 1]}" if index + 1 < len(marks) else ""
            self._pdf.add(f"<< {entries} {self._bookmarks(marks[index], [[one] for one in below])} >>", marks[index])
        return f"/First {marks[0]} /Last {marks[-1]} /Count {len(marks) if is_open else -len(marks)}" if marks else ""

    def finish(self, book: Book, fonts: bytes) -> None:
        pdf = self._pdf
        with pikepdf.open(BytesIO(fonts)) as embedded:
            copier = _Copier(pdf, self._fonts, self._pictures)
            listed = " ".join(f"{name} {copier.copy(font)}" for name, font in sorted(embedded.Root.Fonts.items()))
        pdf.add(f"<< {listed} >>", self._fonts)
        pdf.add(f"<< /Type /Pages /Count {len(self._pages)} /Kids [{' '.join(self._pages)}] >>", self._tree)
        names = " ".join(f"<{a.encode().hex()}> {self._destination(a)}" for a in sorted(self._places, key=str.encode))
        outline, groups = pdf.reserve(), [[part for part in parts if part.anchor] for parts, *_ in book.sections]
        pdf.add(f"<< /Type /Outlines {self._bookmarks(outline, groups, is_open=True)} >>", outline)
        catalog = pdf.add(
            f"<< /Type /Catalog /Pages {self._tree} /Names << /Dests {pdf.add(f'<< /Names [{names}] >>')} >> "
            f"/Outlines {outline} /Lang {text(book.language)} /PageMode /UseOutlines /PageLayout /TwoPageRight "
            "/ViewerPreferences << /DisplayDocTitle true >> >>"
        )
        creator = f"Hardpoint {__version__}"
        facts = {"Title": book.title, "Author": book.authors, "Subject": book.rights, "Creator": creator}
        info = " ".join(f"/{name} {text(words)}" for name, words in facts.items() if words)
        pdf.finish(catalog, pdf.add(f"<< {info} >>"))
