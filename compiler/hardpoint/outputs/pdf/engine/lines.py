"""Mends one fault in WeasyPrint's line breaking.

When the text before a link fills its line so exactly that only its last space does not fit, WeasyPrint breaks the line
after the first word.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def _split(text: str, *arguments: Any, **options: Any) -> Any:
    found = layout, _, resume, *_ = split_first_line(text, *arguments, **options)
    if resume is not None and text.endswith(" ") and " " not in layout.text:
        layout, length, resume, *size = split_first_line(text[:-1], *arguments, **options)
        if resume is None:
            return layout, length, len(text.encode()), *size
    return found


def mend() -> None:
    inline.split_first_line = _split
