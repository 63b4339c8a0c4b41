"""Where the bundled packs, schemas and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the library inside the package; a checkout is the library.
LIBRARY = _PACKAGE / "_library" if (_PACKAGE / "_library").is_dir() else _PACKAGE.parents[1]

SOURCE_FOLDERS = ("content", "schemas", "site_templates")  # of the library, and of every project
