"""One game's handbook, step by step: write its parts, set them as strips, pour those into pages, draw and bind."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import BinaryIO

from hardpoint.cache import digest
from hardpoint.diagnostics import Diagnostic, Failure, has_errors
from hardpoint.model import Game
from hardpoint.outputs.pdf.binding import Binder
from hardpoint.outputs.pdf.book import FRONT, Book, Composer, Part, Place
from hardpoint.outputs.pdf.flow import Item, Page, paginate
from hardpoint.outputs.pdf.look import file_key, look_key, look_of
from hardpoint.outputs.pdf.pages import Painter, Sheet
from hardpoint.outputs.pdf.press import LayoutError, Press
from hardpoint.outputs.pdf.shelf import Shelf, Shelved
from hardpoint.outputs.pdf.troubles import not_printed, problems_of
from hardpoint.outputs.plan import Job
from hardpoint.present.theme import read_theme

_FIRST_PAGE = 2  # after the cover
_ENTRIES_A_PAGE = 5  # for a first guess at how many digits page numbers need


class Handbook:
    def __init__(self, game: Game, job: Job, press: Press, shelf: Shelf) -> None:
        self.problems: list[Diagnostic] = []
        self._game, self._job, self._press, self._shelf = game, job, press, shelf
        project, templates = job.edition.project, job.presenter.templates
        self._look = look_of(game, project.settings, read_theme(project, templates), templates)
        self._look_key, self._file_key = look_key(self._look), lru_cache(maxsize=None)(file_key)

    def make(self, file: BinaryIO) -> None:
        book, pages = self.lay_out()
        places = self._places(book, pages)
        self.problems = [p for part in book.parts() for p in problems_of(part, self._strip(part).troubles)]
        self.problems += self._lost(book, pages)
        if has_errors(self.problems):
            raise Failure(f"the handbook of {book.title} would be incomplete", self.problems)
        painter = Painter(self._look.paper, self._shelf, {anchor: place.page for anchor, place in places.items()})
        binder = Binder(file, self._look.paper, self._shelf, places, 1 + len(pages))
        for number, sheet in enumerate(self._sheets(book, pages, painter), 1):
            binder.add_page(number, sheet)
        used = {name: (face, dict(sorted(glyphs.items()))) for name, (face, glyphs) in sorted(painter.fonts.items())}
        try:
            [(_, fonts)] = self._press.results({digest(self._look_key, repr(used)): ("fonts", self._look, used)})
        except LayoutError as problem:
            raise Failure(f"the fonts of {book.title} cannot be embedded: {problem}") from None
        binder.finish(book, fonts)

    def _key(self, part: Part) -> str:
        html, language, columns, pictures = part.order
        return digest(self._look_key, html, language, str(columns), *map(self._file_key, pictures.values()))

    def _strip(self, part: Part) -> Shelved:
        return self._shelf.strips[self._key(part)]

    def lay_out(self) -> tuple[Book, list[Page]]:
        last_page = max(100, sum(len(chapter.entries) for chapter in self._game.chapters) // _ENTRIES_A_PAGE)
        while True:
            digits = len(str(last_page))
            composer = Composer(self._game, self._job.presenter, digits)
            pages = self._pages(book := composer.book())
            # An entry that went ahead of another does so in the contents too.
            if (settled := composer.with_contents(book, self._places(book, pages))) != book:
                pages = self._pages(book := settled)
            if (last_page := _FIRST_PAGE + len(pages) - 1) < 10**digits:
                return book, pages

    def _pages(self, book: Book) -> list[Page]:
        self._set(book)
        sections = []
        for section in book.sections:
            items = [Item(index, self._strip(part).shape, part.joined) for index, part in enumerate(section.parts)]
            # Changing between one column and two wastes space.
            sections.append(sorted(items, key=lambda item: item.shape.columns) if section.any_order else items)
        return paginate(sections, self._look.paper, FRONT)

    def _set(self, book: Book) -> None:
        parts = {self._key(part): part for part in book.parts()}
        requests = {key: ("strip", self._look, p.order) for key, p in parts.items() if key not in self._shelf.strips}
        try:
            for key, data in self._press.results(requests, partial(self._job.progress, f"Laying out {book.title}")):
                self._shelf.add(key, data)
        except LayoutError as problem:
            cause = not_printed(parts[problem.key], str(problem))
            raise Failure(f"the handbook of {book.title} cannot be laid out", [cause]) from None

    def _places(self, book: Book, pages: list[Page]) -> dict[str, Place]:
        paper = self._look.paper
        return {
            anchor: Place(number, paper.left(number) + piece.x, paper.margin + piece.y)
            for number, page in enumerate(pages, _FIRST_PAGE)
            for section, piece in page.slices
            if not piece.item.start and (anchor := book.sections[section].parts[piece.item.part].anchor)
        }

    def _lost(self, book: Book, pages: list[Page]) -> Iterator[Diagnostic]:
        """Each part's slices must follow on from each other, from its top to its end, and lie on their pages."""
        reached: dict[tuple[int, int], float | None] = {}
        for section, piece in (placed for page in pages for placed in page.slices):
            on_page = piece.y + piece.height <= self._look.paper.text_height + 1
            if on_page and reached.get((section, piece.item.part), 0) == piece.item.start:
                reached[section, piece.item.part] = piece.cut and piece.cut.resume
        for number, (parts, *_) in enumerate(book.sections):
            lost = (part for index, part in enumerate(parts) if reached.get((number, index), 0) is not None)
            yield from (not_printed(part, "it fits on no page") for part in lost)

    def _sheets(self, book: Book, pages: list[Page], painter: Painter) -> Iterator[Sheet]:
        paper = self._look.paper
        sheet = painter.start(1)
        painter.draw(self._key(book.cover), 0, 0)
        yield sheet
        for number, page in enumerate(pages, _FIRST_PAGE):
            sheet, left, (section, first) = painter.start(number), paper.left(number), page.slices[0]
            if first.item.part:
                head = book.sections[section].heads[number % 2]
                painter.furniture(self._key(head), left, paper.margin - paper.em - self._strip(head).shape.height)
            for section, piece in page.slices:
                key = self._key(book.sections[section].parts[piece.item.part])
                painter.slice(key, piece, left + piece.x, paper.margin + piece.y)
            painter.furniture(self._key(book.feet[number % 2]), left, paper.height - paper.margin + 1.2 * paper.em)
            yield sheet
