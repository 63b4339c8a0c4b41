"""The credit, licence and house rules that travel with every export."""

from collections.abc import Iterator

from hardpoint.model import Game, Pack
from hardpoint.present import markup, views
from hardpoint.present.markup import escape
from hardpoint.present.presenter import Presenter


def credit(pack: Pack) -> str:
    """One line of plain text."""
    parts = (f"{pack.name} {pack.version}", ", ".join(pack.authors), pack.license)
    return " · ".join(" ".join(part.split()) for part in parts if part)


def _with_address(pack: Pack) -> str:
    return f"{credit(pack)} {pack.url}".strip()


def credit_html(pack: Pack) -> str:
    return f'<p class="credit"><small>{escape(credit(pack))}</small></p>'


def credited(presenter: Presenter, game: Game) -> list[Pack]:
    """Its own packs, then those that they draw on."""
    needed = (presenter.edition.project.packs[id_] for pack in game.packs for id_ in pack.needs)
    return list(dict.fromkeys((*game.packs, *needed)))


def credits_text(presenter: Presenter, game: Game) -> str:
    return "".join(_with_address(pack) + "\n" for pack in credited(presenter, game))


def about_title(presenter: Presenter, game: Game) -> str:
    return presenter.say(game.pack.language)("About {name}", name=game.pack.name)


def about(presenter: Presenter, game: Game) -> str:
    """The HTML of a game's first page."""
    parts = []
    for pack in credited(presenter, game):
        text = presenter.text(pack) if pack in game.packs else ""
        parts.append(f"<h2>{escape(pack.name)}</h2>{text}<p>{escape(_with_address(pack))}</p>")
    if rules := "".join(house_rules(presenter, game)):
        parts.append(f"<h2>{escape(presenter.say(game.pack.language)('House rules'))}</h2>{rules}")
    return "".join(parts)


def house_rules(presenter: Presenter, game: Game) -> Iterator[str]:
    for ref in dict.fromkeys(patch.target for patch in game.patches):
        entry = presenter.edition.find(ref)
        if entry and (patches := [patch for patch in entry.patches if patch.pack.id in presenter.edition.packs]):
            writer = presenter.writer(entry)
            yield f"<h3>{writer.link(ref, entry.name)}</h3>"
            for patch in patches:
                view = views.patch_view(patch, writer)
                yield markup.shift_headings(
                    presenter.templates.render("_entry/patch.html", patch=view, _=writer.say), 1
                )
