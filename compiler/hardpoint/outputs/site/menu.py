"""The links that lead round a game, or round the site. The side menu and the games' pages both show them."""

from typing import NamedTuple

from hardpoint.model import Edition, Game, Kind
from hardpoint.outputs.site import addresses
from hardpoint.present.words import Say

_MOST_LINKS = 30  # in a group, so that a page does not grow with the book


class Link(NamedTuple):
    label: str
    path: str
    detail: str = ""
    total: int = 0


class Group(NamedTuple):
    title: str
    links: list[Link]
    look: str = "plain"  # or numbered, or paired for two columns


class Menu(NamedTuple):
    home: Link | None
    groups: list[Group]
    paths: set[str]  # of all its links


def plural(kind: Kind, say: Say) -> str:
    return kind.plural if kind.pack else say(kind.plural)


def chapters(game: Game) -> list[Link]:
    return [Link(c.title, addresses.chapter_page(game, c), total=len(c.entries)) for c in game.chapters]


def lists(game: Game, say: Say) -> list[Link]:
    """The game's own kinds come before rules and tables."""
    kinds = sorted((kind for kind, entries in game.lists.items() if entries), key=lambda kind: not kind.pack)
    return [Link(plural(kind, say), addresses.list_page(game, kind), total=len(game.lists[kind])) for kind in kinds]


def builders(game: Game) -> list[Link]:
    kinds = (kind for kind in game.lists if kind.builder)
    return [Link(kind.title, addresses.builder_page(game, kind), kind.description) for kind in kinds]


def homebrew(game: Game) -> list[Link]:
    return [Link(pack.name, addresses.pack_page(pack)) for pack in game.packs if pack is not game.pack]


def _games(edition: Edition, besides: Game | None) -> list[Link]:
    return [Link(game.pack.name, addresses.pack_page(game.pack)) for game in edition.games if game is not besides]


def side_menu(edition: Edition, game: Game | None, say: Say) -> Menu:
    groups = []
    if game:
        groups = [
            Group(say("Chapters"), chapters(game), "numbered"),
            Group(say("Lists"), lists(game, say), "paired"),
            Group(say("Builders"), builders(game), "paired"),
            Group(say("At this table"), [Link(say("House rules"), addresses.house_rules(game)), *homebrew(game)]),
        ]
    groups.append(Group(say("Other games") if game else say("Games"), _games(edition, game)))
    for group in groups:
        if len(group.links) > _MOST_LINKS:
            rest = addresses.pack_page(game.pack) if game and group is not groups[-1] else addresses.HOME
            group.links[_MOST_LINKS:] = [Link(say("More…"), rest)]
    home = Link(game.pack.name, addresses.pack_page(game.pack)) if game else None
    paths = {link.path for group in groups for link in group.links} | ({home.path} if home else set())
    return Menu(home, [group for group in groups if group.links], paths)
