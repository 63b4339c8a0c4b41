"""The frame round every page. It is rendered once for pages that share it, and their own parts are spliced in."""

from typing import NamedTuple

from markupsafe import Markup

from hardpoint.model import Edition, Game
from hardpoint.outputs.plan import Job
from hardpoint.outputs.site import addresses
from hardpoint.present.markup import escape


class Page(NamedTuple):
    path: str  # from the site's root
    title: str  # plain text
    game: Game | None = None  # gives it its menu, accent and language
    description: str = ""
    section: str = ""  # the path of the menu's link to mark; by default its own
    scripts: tuple[str, ...] = ()  # names in `_site/js/`, run after the common script
    styles: tuple[str, ...] = ()  # names in `_site/css/`
    wide: bool = False  # uses the whole window, not a column for reading


def language_of(edition: Edition, game: Game | None) -> str:
    if game:
        return game.pack.language
    return edition.project.settings.language or next((game.pack.language for game in edition.games), "en")


class Frame:
    def __init__(self, job: Job) -> None:
        self._job = job

    def page(self, page: Page, body: str) -> str:
        edition = self._job.edition
        language = language_of(edition, page.game)
        return self._job.presenter.templates.render(
            "_site/layout.html",
            root=addresses.root_of(page.path),
            language=language,
            title=Markup(escape(page.title)),
            site_title=edition.title,
            game=page.game.pack.id if page.game else "",
            scripts=page.scripts,
            styles=page.styles,
            wide=page.wide,
            body=Markup(body),
            _=self._job.presenter.say(language),
        )
