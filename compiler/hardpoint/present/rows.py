"""The Markdown in tables' rows, rendered once and on every core for the exports that take tables apart."""

from functools import lru_cache, partial

from hardpoint.model import Entry
from hardpoint.present.presenter import Presenter
from hardpoint.present.values import Writer
from hardpoint.workers import shared_map


class _RowWriter(Writer):
    def __init__(self, writer: Writer, rendered: dict[str, str]) -> None:
        super().__init__(writer.edition, writer.mentions, writer.say, writer.embed)
        self._rendered = rendered

    def text(self, text: str, inline: bool = False) -> str:
        return self._rendered[text] if inline and text in self._rendered else super().text(text, inline)


@lru_cache(maxsize=2)  # the GM's edition, and the players' within it
def row_writers(presenter: Presenter) -> dict[Entry, Writer]:
    """For each table, a writer that already has the HTML of its rows."""
    entries = [entry for entry in presenter.edition.entries.values() if entry.table]
    rendered = zip(entries, shared_map(partial(_rendered, presenter), entries), strict=True)
    return {entry: _RowWriter(presenter.writer(entry), texts) for entry, texts in rendered}


def _rendered(presenter: Presenter, entry: Entry) -> dict[str, str]:
    assert entry.table
    writer, rows = presenter.writer(entry), entry.table.rows
    texts = {text for row in rows for text in (row.text, row.note, *(cell.text for cell in row.cells))}
    return {text: writer.text(text, inline=True) for text in texts}
