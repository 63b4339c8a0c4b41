"""What every feature of the site is given."""

from typing import Any

from hardpoint.model import Game, Kind
from hardpoint.outputs.plan import Job
from hardpoint.outputs.site import addresses, menu
from hardpoint.outputs.site.frame import Frame, Page, language_of
from hardpoint.outputs.site.runs import parts_of, runs_of
from hardpoint.present.theme import read_theme
from hardpoint.present.words import Say


class Site:
    def __init__(self, job: Job) -> None:
        self.job, self.edition, self.presenter = job, job.edition, job.presenter
        self.theme = read_theme(self.edition.project, self.presenter.templates)
        self.frame = Frame(job, self.theme)
        self.parts = {game.pack.id: parts_of(game) for game in self.edition.games}
        self.runs = [run for game in self.edition.games for run in runs_of(game, self.parts[game.pack.id])]

    def say(self, game: Game | None = None) -> Say:
        return self.presenter.say(language_of(self.edition, game))

    def plural(self, game: Game, kind: Kind) -> str:
        return menu.plural(kind, self.say(game))

    def page(self, page: Page, body: str) -> str:
        """A whole page round `body`, which is HTML and holds the `h1`."""
        return self.frame.page(page, body)

    def render(self, page: Page, template: str, /, **context: Any) -> str:
        """A whole page round a template in `_site/`, which is also given `root`, `title` and `_`."""
        given = {"root": addresses.root_of(page.path), "title": page.title, "_": self.say(page.game)}
        return self.page(page, self.presenter.templates.render(f"_site/{template}", **given | context))
