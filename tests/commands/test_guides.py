"""The guides' own examples work."""

from support import fields_of, hardpoint, read_entries
from walkthrough import follow


def run(folder, words):
    result = hardpoint(folder, *words[1:])
    assert result.status == 0 and "warning" not in result.err, result.out + result.err
    return result.err + result.out


def test_adding_a_game(tmp_path):
    follow("new-game.md", tmp_path, run)
    ships = fields_of(read_entries(tmp_path / "build"), "sky-barons/airship")
    assert {name: (ship["class"], ship["hull"], ship["speed"]) for name, ship in ships.items()} == {
        "The Magpie": ("Skiff", 18, 6),
        "The Dowager": ("Galleon", 34, 1),
        "The Petrel": ("Cutter", 22, 4),
    }


def test_importing(project):
    mine = project({}, requires="mecha-hack")
    follow("importing.md", mine.root, run)
    entries = mine.entries()
    assert [attack["name"] for attack in entries["demo/enemy/scrap-crab"]["fields"]["attacks"]] == ["Pincer", "Spit"]
    assert entries["demo/table/belt-weather"]["fields"]["rows"][1]["text"].endswith("paint and patience")
