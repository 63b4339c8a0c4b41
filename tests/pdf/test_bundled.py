import pytest


@pytest.mark.parametrize("game", ["mecha-hack", "steam-mechs", "dsdn", "4-lom", "genesys-mecha"])
def test_every_entry_is_on_the_page_that_the_book_gives(game, bundled, bundled_entries, read):
    book = read(bundled("pdf") / f"pdf/{game}.pdf")
    packs = {game, "rust-belt"} if game == "mecha-hack" else {game}
    entries = {ref: entry for ref, entry in bundled_entries.items() if ref.partition("/")[0] in packs}
    for ref, entry in entries.items():
        assert entry["name"] in book.pages[book.anchors[ref]]
    wrong, compared = book.wrong_numbers()
    assert not wrong
    assert compared > len(entries)
    assert not [word for words in book.words.values() for word in words if word.text.startswith("000")]
    assert not book.outside_margins()
