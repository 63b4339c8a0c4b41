"""The frame round every page. It is rendered once for pages that share it, and their own parts are spliced in."""

from typing import NamedTuple
from urllib.parse import quote

from hardpoint.model import Edition, Game
from hardpoint.outputs.plan import Job
from hardpoint.outputs.site import addresses
from hardpoint.outputs.site.menu import Menu, side_menu
from hardpoint.outputs.site.stencil import Stencil
from hardpoint.present.markup import escape
from hardpoint.present.theme import Theme
from hardpoint.present.urls import absolute
from hardpoint.present.words import translations

_HOLES = ("title", "description", "preview", "body")


class Page(NamedTuple):
    path: str  # from the site's root
    title: str  # plain text
    game: Game | None = None  # gives it its menu, accent and language
    description: str = ""
    section: str = ""  # the path of the menu's link to mark; by default its own
    scripts: tuple[str, ...] = ()  # names in `_site/js/`, run after the common script
    styles: tuple[str, ...] = ()  # names in `_site/css/`
    wide: bool = False  # uses the whole window, not a column for reading
    language: str = ""  # of its pack, where that is not the game


def language_of(edition: Edition, game: Game | None, own: str = "") -> str:
    """The language of the site's own words on a page."""
    game = game or next(iter(edition.games), None)
    return edition.project.settings.language or own or (game.pack.language if game else "en")


class Frame:
    def __init__(self, job: Job, theme: Theme) -> None:
        self._job, self._edition, self._theme = job, job.edition, theme
        self._logo = addresses.logo(theme.logo) if theme.logo else ""
        self._stencils: dict[tuple[object, ...], Stencil] = {}
        self._menus: dict[tuple[object, str], Menu] = {}

    def page(self, page: Page, body: str) -> str:
        return self.stencil(page).fill(escape(page.title), escape(page.description), self.preview(page.path), body)

    def preview(self, path: str, image: str = "") -> str:
        """The tags that need the site's address. `image` is the path of a picture for link previews."""
        if not (url := self._edition.project.settings.url):
            return ""
        address = escape(absolute(url, path))
        # The programs that draw link previews do not read SVG.
        picture = next(p for p in (image, self._logo, addresses.LARGE_ICON) if p and not p.endswith(".svg"))
        return (
            f'<link rel="canonical" href="{address}"><meta property="og:url" content="{address}">'
            f'<meta property="og:image" content="{escape(absolute(url, picture))}">'
        )

    def stencil(self, page: Page) -> Stencil:
        edition, language = self._edition, language_of(self._edition, page.game, page.language)
        menu = self._menu(page.game or (edition.games[0] if len(edition.games) == 1 else None), language)
        home = page.game.pack.name if page.game else edition.title
        suffix, section = "" if page.title == home else f" · {home}", page.section or page.path
        section = section if section in menu.paths else ""
        key = (page.game and page.game.pack, page.path.count("/"), section, suffix, language)
        look = (page.scripts, page.styles, page.wide)
        if (key, look) not in self._stencils:
            self._stencils[key, look] = self._render(page, menu, section, suffix, language)
        return self._stencils[key, look]

    def _menu(self, game: Game | None, language: str) -> Menu:
        if (key := (game and game.pack, language)) not in self._menus:
            self._menus[key] = side_menu(self._edition, game, self._job.presenter.say(language))
        return self._menus[key]

    def _render(self, page: Page, menu: Menu, section: str, suffix: str, language: str) -> Stencil:
        edition, presenter = self._edition, self._job.presenter
        return Stencil(
            presenter.templates,
            "layout.html",
            _HOLES,
            root=addresses.root_of(page.path),
            language=language,
            words=addresses.words_script(language) if translations(edition.project, language) else "",
            suffix=suffix,
            site_title=edition.title,
            logo=self._logo,
            icon=self._logo or addresses.ICON,
            stylesheet=self._theme.stylesheet and quote(addresses.THEME + self._theme.stylesheet),
            gm=edition.gm,
            game=page.game.pack.id if page.game else "",
            home=menu.home,
            menu=menu.groups,
            section=section,
            has_downloads=bool(self._job.downloads),
            scripts=page.scripts,
            styles=page.styles,
            wide=page.wide,
            _=presenter.say(language),
        )
