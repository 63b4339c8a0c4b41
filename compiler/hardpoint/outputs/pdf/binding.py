"""Makes one PDF of the drawn pages, with their fonts, pictures, links and bookmarks."""

import re
import zlib
from collections.abc import Iterable
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, String

from hardpoint import __version__
from hardpoint.outputs.pdf.book import Book, Place
from hardpoint.outputs.pdf.pages import Link, Sheet
from hardpoint.outputs.pdf.paper import POINTS, Paper
from hardpoint.outputs.pdf.strips import Strip

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)


class Binder:
    def __init__(self, paper: Paper, strips: dict[str, Strip], places: dict[str, Place]) -> None:
        self._paper, self._strips, self._places = paper, strips, places
        self._pdf = pikepdf.new()
        self._fonts = self._pdf.make_indirect(Dictionary())
        self._pages: list[Object] = []
        self._art: dict[str, dict[str, Object]] = {}
        self._pictures: dict[str, Object] = {}

    def add_page(self, sheet: Sheet) -> None:
        pdf, box = self._pdf, [0, 0, round(self._paper.width * POINTS, 3), round(self._paper.height * POINTS, 3)]
        contents = pdf.make_stream(
            zlib.compress("".join(sheet.operators).encode("latin-1"), 5), Filter=Name.FlateDecode
        )
        page = Dictionary(Type=Name.Page, MediaBox=box, TrimBox=box, Contents=contents)
        page.Resources = Dictionary(Font=self._fonts)
        if sheet.art:
            page.Resources.XObject = Dictionary({n: form for key in sheet.art for n, form in self._forms(key).items()})
        if links := [annotation for link in sheet.links if (annotation := self._link(link))]:
            page.Annots = Array([pdf.make_indirect(Object.parse(link)) for link in links])
        pdf.pages.append(pikepdf.Page(pdf.make_indirect(page)))
        self._pages.append(pdf.pages[-1].obj)

    def _forms(self, key: str) -> dict[str, Object]:
        if key not in self._art:
            with pikepdf.open(BytesIO(self._strips[key].art)) as art:
                resources = self._pdf.copy_foreign(art.Root.Art)
            self._share(resources)
            self._art[key] = {f"/{key}{name[1:]}": form for name, form in sorted(resources.XObject.items())}
        return self._art[key]

    def _share(self, resources: Object) -> None:
        """Gives a strip's objects the book's fonts, and its one copy of each picture."""
        resources.Font = self._fonts
        for group in (resources.get("/XObject", Dictionary()), resources.get("/Pattern", Dictionary())):
            for name, drawn in list(group.items()):
                if "/Resources" in drawn:
                    self._share(drawn.Resources)
                elif drawn.get("/Subtype") == Name.Image:
                    group[name] = self._pictures.setdefault(name, drawn)

    def _link(self, link: Link) -> bytes | None:
        """An address that means something only on the site leads nowhere in a book."""
        if link.address[:1] == "#" and link.address[1:] in self._places:
            action = f"/Dest <{link.address[1:].encode().hex()}>"
        elif _WEB.match(link.address):
            action = f"/A << /S /URI /URI <{link.address.encode().hex()}> >>"
        else:
            return None
        corners = (link.left, self._paper.height - link.bottom, link.right, self._paper.height - link.top)
        rectangle = " ".join(f"{length * POINTS:.2f}" for length in corners)
        return f"<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect [{rectangle}] {action} >>".encode()

    def _destination(self, anchor: str) -> Array:
        page, x, y = self._places[anchor]
        return Array(
            [self._pages[page - 1], Name.XYZ, int(x * POINTS), int((self._paper.height - y) * POINTS) + 6, None]
        )

    def _bookmarks(self, book: Book) -> Iterable[pikepdf.OutlineItem]:
        for section in book.sections:
            opener, *parts = (part for part in section.parts if part.anchor)
            item = pikepdf.OutlineItem(opener.name, self._destination(opener.anchor))
            item.is_closed = True
            item.children += [pikepdf.OutlineItem(part.name, self._destination(part.anchor)) for part in parts]
            yield item

    def finish(self, book: Book, fonts: bytes) -> bytes:
        pdf, file = self._pdf, BytesIO()
        with pikepdf.open(BytesIO(fonts)) as embedded:
            for name, font in sorted(embedded.Root.Fonts.items()):
                self._fonts[name] = pdf.copy_foreign(font)
        anchors = sorted(self._places, key=str.encode)
        names = [item for anchor in anchors for item in (String(anchor.encode()), self._destination(anchor))]
        pdf.Root.Names = Dictionary(Dests=pdf.make_indirect(Dictionary(Names=Array(names))))
        with pdf.open_outline() as outline:
            outline.root.extend(self._bookmarks(book))
        pdf.Root.Lang, pdf.Root.PageMode, pdf.Root.PageLayout = book.language, Name.UseOutlines, Name.TwoPageRight
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        facts = {"Title": book.title, "Author": book.authors, "Subject": book.rights}
        for name, text in (facts | {"Creator": f"Hardpoint {__version__}"}).items():
            if text:
                pdf.docinfo[f"/{name}"] = text
        pdf.save(file, deterministic_id=True, min_version="1.7", object_stream_mode=pikepdf.ObjectStreamMode.generate)
        return file.getvalue()
