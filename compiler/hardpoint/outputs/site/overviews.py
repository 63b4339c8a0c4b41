"""The home page, the pages of games and homebrew packs, house rules, credits and downloads."""

from functools import partial
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from hardpoint.model import Game, Pack
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses, menu, snippets
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import Page
from hardpoint.outputs.site.menu import Link
from hardpoint.present import credits, markup
from hardpoint.present.markup import escape
from hardpoint.present.urls import image_url


def batches(site: Site) -> list[Batch]:
    files: Batch = {addresses.HOME: partial(_home, site), addresses.CREDITS: partial(_credits, site)}
    if site.job.downloads:
        files[addresses.DOWNLOADS] = partial(_downloads_page, site)
    for game in site.edition.games:
        files |= {addresses.pack_page(pack): partial(_pack_page, site, game, pack) for pack in game.packs}
        files[addresses.house_rules(game)] = partial(_house_rules, site, game)
        files |= _borrowed_images(site, game)
    return [files]


def _lead(site: Site, pack: Pack) -> str:
    return snippets.summary(site.presenter.text(pack).partition("</p>")[0])


def _card(site: Site, game: Game, pack: Pack) -> dict[str, Any]:
    lists = menu.lists(game, site.say(game)) if pack is game.pack else []
    return {
        "name": pack.name,
        "path": addresses.pack_page(pack),
        "lead": _lead(site, pack),
        "language": pack.language,
        "accent": game.pack.id,
        "is_homebrew": pack.game != pack.id,
        "base": game.base.name,
        "links": sorted(lists, key=lambda link: -link.total)[:3],
    }


def _home(site: Site) -> str:
    """A site of one game opens on that game."""
    edition = site.edition
    if len(edition.games) == 1:
        return _pack_page(site, edition.games[0], edition.games[0].pack, addresses.HOME)
    games = sorted(edition.games, key=lambda game: -sum(len(chapter.entries) for chapter in game.chapters))
    names = snippets.summary(escape(", ".join(game.pack.name for game in games)))
    return site.render(
        Page(addresses.HOME, edition.title, description=names, wide=True),
        "overview.html",
        **_overview(
            name=edition.title,
            kicker=site.say()("Rules reference"),
            games=[_card(site, game, game.pack) for game in games],
            homebrew=[_card(site, game, pack) for game in games for pack in game.packs if pack is not game.pack],
        ),
    )


def _overview(**given: Any) -> dict[str, Any]:
    """What `overview.html` shows. A part that is not given is left out."""
    parts = "text language credit games homebrew chapters lists builders downloads entries house_rules"
    return dict.fromkeys(parts.split(), "") | given


def _pack_page(site: Site, game: Game, pack: Pack, path: str = "") -> str:
    path, say = path or addresses.pack_page(pack), site.presenter.say(pack.language)
    title = site.edition.title if path == addresses.HOME else pack.name
    parts: dict[str, Any] = {}
    if pack is game.pack:
        parts = {"chapters": menu.chapters(game), "lists": menu.lists(game, say), "builders": menu.builders(game)}
        parts["homebrew"] = [_card(site, game, other) for other in game.packs if other is not pack]
        parts["downloads"] = _downloads(site, game.pack.id)
    else:
        own = (entry for entry in site.edition.entries.values() if entry.pack is pack)
        parts["entries"] = Markup(addresses.rebased(snippets.by_kind(own, say), path))
    if any(pack in (game.pack, patch.pack) for patch in game.patches):
        parts["house_rules"] = addresses.house_rules(game)
    if title != pack.name:
        kicker = pack.name
    else:
        kicker = say("Rules reference") if pack is game.base else say("Homebrew for {game}", game=game.base.name)
    text = Markup(addresses.rebased(markup.shift_headings(site.presenter.text(pack), -1), path))
    credit = Markup(snippets.credit(pack, addresses.root_of(path), say))
    page = Page(path, title, game, _lead(site, pack), addresses.pack_page(pack), wide=True, language=pack.language)
    context = _overview(name=title, kicker=kicker, text=text, language=pack.language, credit=credit, **parts)
    return site.render(page, "overview.html", **context, _=say)


def _downloads(site: Site, game_id: str) -> list[Link]:
    """The handbook comes first."""
    items = sorted(site.job.downloads, key=lambda item: not item.path.endswith(".pdf"))
    return [
        Link(site.say()(item.label), quote(addresses.download(item)), item.path.rpartition("/")[2])
        for item in items
        if item.game == game_id
    ]


def _downloads_page(site: Site) -> str:
    say = site.say()
    groups = [(game.pack.name, game.pack.id) for game in site.edition.games] + [(say("For the whole site"), "")]
    found = [(title, game_id, links) for title, game_id in groups if (links := _downloads(site, game_id))]
    return site.render(Page(addresses.DOWNLOADS, say("Downloads"), wide=True), "downloads.html", groups=found)


def _credits(site: Site) -> str:
    edition = site.edition
    shown = dict.fromkeys(pack for game in edition.games for pack in credits.credited(site.presenter, game))
    packs = [
        {
            "name": pack.name,
            "path": addresses.pack_page(pack) if pack.id in edition.packs else "",
            "version": pack.version,
            "authors": ", ".join(pack.authors),
            "license": pack.license,
            "url": pack.url,
        }
        for pack in shown
    ]
    return site.render(Page(addresses.CREDITS, site.say()("Credits")), "credits.html", packs=packs)


def _house_rules(site: Site, game: Game) -> str:
    say, path = site.say(game), addresses.house_rules(game)
    lead = say("What this table changes in {game}.", game=game.base.name)
    if not game.patches:
        lead = say("There are no house rules: {game} is played as written.", game=game.base.name)
    rules = addresses.rebased(markup.shift_headings("".join(credits.house_rules(site.presenter, game)), -1), path)
    body = f'<h1>{escape(say("House rules"))}</h1><p class="lead">{escape(lead)}</p><div class="rulings">{rules}</div>'
    return site.page(Page(path, say("House rules"), game, lead), body)


def _borrowed_images(site: Site, game: Game) -> Batch:
    """With --only, a house rule may show a picture that no published entry does."""
    targets = [site.edition.outside[patch.target] for patch in game.patches if patch.target in site.edition.outside]
    if not targets or not (images := site.presenter.images(targets)):
        return {}
    page, others = _house_rules(site, game), site.presenter.all_images
    shown = (image for name, image in images.items() if name in page and name not in others)
    return {image_url(image): image.file.read_bytes for image in shown}
