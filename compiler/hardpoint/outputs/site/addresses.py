"""Where the site's own pages are, from its root. `present.urls` has the entries' pages.

No id holds a dot or ends in `_`, and none becomes `index`, `assets` or `chapters`, so none can take these places.
"""

from pathlib import Path

from hardpoint.language.names import file_stem
from hardpoint.model import Chapter, Entry, Game, Kind, Pack
from hardpoint.outputs.plan import Download
from hardpoint.present.urls import DOWNLOADED, ROOT, entry_url

HOME = "index.html"
SEARCH = "search.html"
SCREEN = "screen.html"
CREDITS = "credits.html"
DOWNLOADS = "downloads.html"
NOT_FOUND = "404.html"
ICON = "assets/icon.svg"
LARGE_ICON = "assets/icon.png"
THEME = "assets/theme/"


def pack_page(pack: Pack) -> str:
    return f"{file_stem(pack.id)}/index.html"


def house_rules(game: Game) -> str:
    return f"{file_stem(game.pack.id)}/house-rules.html"


def chapter_page(game: Game, chapter: Chapter, part: int = 1) -> str:
    return f"{file_stem(game.pack.id)}/chapters/{chapter.slug}{f'.{part}' if part > 1 else ''}.html"


def list_folder(game: Game, kind: Kind) -> str:
    """Two homebrew packs may each bring a kind of one name."""
    has_namesake = any(other.name == kind.name and other is not kind for other in game.lists)
    return f"{file_stem(game.pack.id)}/{file_stem(kind.name)}{f'.{file_stem(kind.pack)}' if has_namesake else ''}/"


def list_page(game: Game, kind: Kind) -> str:
    return f"{list_folder(game, kind)}index.html"


def builder_page(game: Game, kind: Kind) -> str:
    return f"{list_folder(game, kind)}builder_.html"


def backlinks_page(entry: Entry) -> str:
    return f"{entry_url(entry).removesuffix('.html')}.links.html"


def passage(part_path: str, entry: Entry) -> str:
    """An entry's place in its chapter."""
    return f"{part_path}#{entry.ref}"


def download(item: Download) -> str:
    return DOWNLOADED + item.path


def words_script(language: str) -> str:
    return f"assets/words/{language.lower()}.js"


def logo(file: Path) -> str:
    return f"assets/logo{file.suffix.lower()}"


def root_of(path: str) -> str:
    """The way from a page up to the site's root."""
    return "../" * path.count("/")


def rebased(html: str, path: str) -> str:
    """A fragment's links and images, for the page at `path`."""
    root = root_of(path)
    if root == ROOT:
        return html
    return html.replace(f' href="{ROOT}', f' href="{root}').replace(f' src="{ROOT}', f' src="{root}')
