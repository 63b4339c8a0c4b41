"""The only way by which WeasyPrint gets a file: from a list, and never from the network."""

from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, ImageFile, ImageOps
from weasyprint.urls import URLFetcher, URLFetcherResponse

from hardpoint.load.files import IMAGE_SUFFIXES

_LONGEST_SIDE = 2000  # about 300 dots an inch across a page
ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint would print the part that there is


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(allowed_protocols={"data"})
        self.files: dict[str, str] = {}  # by address
        self.refused: list[str] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            return super().fetch(url)
        if (file := self.files.get(unquote(url))) is None:
            self.refused.append(url)
            raise ValueError("it is not a picture of the edition or the theme")
        path = Path(file)
        # Given a `file:` address, WeasyPrint would go and read that path itself.
        if path.suffix.lower() == ".svg":
            return URLFetcherResponse("listed:", path.read_bytes(), {"Content-Type": "image/svg+xml"})
        is_picture = path.suffix.lower() in IMAGE_SUFFIXES
        return URLFetcherResponse("listed:", _print_sized(path) if is_picture else path.read_bytes())


def _print_sized(path: Path) -> bytes:
    """Decodes the whole picture, so that a damaged one fails here and not at the printer's."""
    with Image.open(path) as picture:
        is_photo, is_large = picture.format in ("JPEG", "MPO"), max(picture.size) > _LONGEST_SIDE
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=1)
        picture.load()
        if not is_large:
            return path.read_bytes()
        smaller = BytesIO()
        ImageOps.exif_transpose(picture).save(smaller, "JPEG" if is_photo else "PNG", quality=90)
        return smaller.getvalue()
