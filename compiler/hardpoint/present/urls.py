"""Addresses inside the site. Ids hold only letters, digits, `-` and `_`, so they need no escaping."""

from functools import lru_cache
from urllib.parse import quote

from hardpoint.language.names import file_stem
from hardpoint.model import Entry, Image, Kind, Pack

# Every page that shows entries is two folders deep, so one fragment's links work on all of them.
ROOT = "../../"
IMAGES = "assets/images/"
DOWNLOADED = "assets/downloads/"


@lru_cache(maxsize=1024)
def kind_folder(pack: Pack, kind: Kind) -> str:
    return f"{file_stem(pack.id)}/{file_stem(kind.name)}/"


def entry_url(entry: Entry) -> str:
    return f"{kind_folder(entry.pack, entry.kind)}{file_stem(entry.id)}.html"


def image_url(image: Image) -> str:
    return IMAGES + image.name


def absolute(site_url: str, path: str) -> str:
    return f"{site_url.removesuffix('index.html').rstrip('/')}/{quote(path)}"
