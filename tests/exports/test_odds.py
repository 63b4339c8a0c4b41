"""Each export is rolled as its tool would roll it, and must give the compiler's chances."""

import re
from collections import Counter
from fractions import Fraction as F

import pytest

from exports.readers import Foundry, Vault, roll20_files, roll20_tables
from support import read_entries

ONE_ROLL = {
    "Bell": {"low": F(1, 36), "mid": F(34, 36), "high": F(1, 36)},
    "Digits": {"low": F(12, 36), "mid": F(23, 36), "high": F(1, 36)},
    "Best": {"low": F(1, 16), "mid": F(8, 16), "high": F(7, 16)},
    "Ends": {"low": F(3, 6), "mid": F(2, 6), "high": F(1, 6)},
    "Beyond": {"low": F(1, 2), "mid": F(1, 2)},
    "Scaled": {"low": F(1, 2), "mid": F(1, 4), "high": F(1, 4)},
    "Hits (Green)": {"dent": F(3, 4), "hole": F(1, 4)},
    "Hits (Red)": {"dent": F(1, 4), "hole": F(3, 4)},
    "Cache": {"ammo": F(2, 3), "fuel": F(1, 6), "food": F(1, 6)},
    "Again": {"stop": F(1, 2), "more": F(1, 2)},
    "Unalike": {"more": 1},
}
PAIRS = ["heads heads", "heads tails", "tails heads", "tails tails"]
SEVERAL_ROLLS = {
    "Gang": dict.fromkeys(["iron dogs", "iron kings", "ash dogs", "ash kings"], F(1, 4)),
    "Twice": {"none": F(1, 2)} | {f"more {pair}": F(1, 8) for pair in PAIRS},
    "Some": {"more heads": F(1, 4), "more tails": F(1, 4)} | {f"more {pair}": F(1, 8) for pair in PAIRS},
    "Worse (Green)": {"ouch dent": F(3, 4), "ouch hole": F(1, 4)},
    "Worse (Red)": {"ouch dent": F(1, 4), "ouch hole": F(3, 4)},
    "Pick": {"more Sturdy": F(1, 2), "more Swift": F(1, 2)},
}


def first_words(draw):
    found = Counter()
    for texts, chance in draw.items():
        found[" ".join(re.search(r"\w+", text)[0] for text in texts)] += chance
    return found


def obsidian_rollers(vault):
    """The note and block that each button rolls, by its label."""
    buttons = (re.findall(r"^- \*\*(.*)\*\* `dice: \[\[(.*)\^(.*)\]\]`", note, re.M) for note in vault.notes.values())
    return {(path.split("/")[0], label): (path, block) for found in buttons for label, path, block in found}


def roll20_name(name):
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name)))


@pytest.mark.parametrize(("name", "expected"), (ONE_ROLL | SEVERAL_ROLLS).items())
def test_foundry_and_dice_roller(module, players, name, expected):
    assert first_words(module.draw(module.named("tables")[name])) == expected
    vault = Vault(players / "obsidian")
    assert first_words(vault.draw(*obsidian_rollers(vault)["Demo", name])) == expected


@pytest.mark.parametrize(("name", "expected"), ONE_ROLL.items())
def test_roll20(players, name, expected):
    weights = roll20_tables(players / "roll20/demo/tables.txt")[0][roll20_name(name)]
    assert first_words({(text,): F(weight, sum(weights.values())) for text, weight in weights.items()}) == expected


def test_weights_count_outcomes(module, players):
    assert roll20_tables(players / "roll20/demo/tables.txt")[0]["Bell"] == {"low": 1, "mid": 34, "high": 1}
    results = module.named("tables")["Bell"]["results"]
    assert [(result["range"], result["weight"]) for result in results] == [([2, 2], 1), ([3, 11], 34), ([12, 12], 1)]


def test_roll20_says_what_to_roll_next_and_has_that_table(players):
    tables, _ = roll20_tables(players / "roll20/demo/tables.txt")
    assert tables["Twice"] == {"none": 1, "more. Roll 2 times on Coin.": 1}
    assert tables["Random-Perk"] == {"Sturdy": 1, "Swift": 1}
    actions = {a["name"]: a["action"] for a in roll20_files(players / "roll20/demo")["Demo: Tables"]["abilities"]}
    assert actions["Gang"].endswith("{{First=[[1t[Gang-First]]]}} {{Second=[[1t[Gang-Second]]]}}")
    assert {name for action in actions.values() for name in re.findall(r"1t\[(.*?)\]", action)} <= tables.keys()


def test_a_long_chain_never_passes_foundrys_depth_and_every_link_is_there_to_follow(module):
    tables = module.named("tables")
    lengths = [len(texts) for number in range(9) for texts in module.draw(tables[f"Deep {number}"])]
    assert max(lengths) == 6
    assert all(f"{{Deep {n + 1}}}" in tables[f"Deep {n}"]["results"][0]["description"] for n in range(8))


def test_only_the_gms_tables_pick_secrets(gm_module):
    assert first_words(gm_module.draw(gm_module.named("tables")["Pick"])) == SEVERAL_ROLLS["Pick"]
    hoard = first_words(gm_module.draw(gm_module.named("gm-tables")["Hoard"]))
    assert hoard == {f"XSECRET {name}": F(1, 3) for name in ("Sturdy", "Swift", "Moonsail")}


def test_huge_dice_still_give_whole_weights(project):
    out = project({"content/demo/a.yaml": "tables: [{name: Big, roll: 30d10, rows: {30: a, 31-165: b, 166+: c}}]"})
    weights = roll20_tables(out.build("roll20,foundry") / "roll20/demo/tables.txt")[0]["Big"]
    rows = out.entries()["demo/table/big"]["fields"]["rows"]
    shares = [weight / sum(weights.values()) for weight in weights.values()]
    assert shares == pytest.approx([row["rolls"][0]["chance"] for row in rows], abs=1e-12)


def compiled_chances(fields, band, column):
    """Of each different result, in rising order."""
    chances = Counter()
    for row in fields["rows"]:
        cells = row.get("cells", [])
        what = str(
            [row.get(key) for key in ("name", "text", "note")] + (cells if column is None else cells[column:][:1])
        )
        chances[what, str(row.get("then"))] += sum(roll["chance"] for roll in row["rolls"] if roll["band"] == band)
    return pytest.approx(sorted(chance for chance in chances.values() if chance))


def test_every_bundled_table(games):
    vault, checked = Vault(games / "obsidian"), 0
    for folder in (path.parent for path in games.glob("foundry/*/module.json")):
        module = Foundry(folder)
        roll20 = roll20_tables(games / "roll20" / folder.name.removeprefix("hardpoint-") / "tables.txt")[0] \
            if "tables" in module.packs else {}  # fmt: skip
        refs = {table["flags"].get(folder.name, {}).get("ref") for table in module.named("tables").values()}
        for entry in (entry for ref, entry in read_entries(games).items() if ref in refs):
            fields = entry["fields"]
            columns = list(enumerate(fields["columns"])) if fields.get("separately") or "across" in fields else []
            for band in fields.get("bands", [None]):
                for column, heading in columns or [(None, "")]:
                    name = entry["name"] + f" ({band})" * bool(band) + f": {heading}" * bool(heading)
                    expected = compiled_chances(fields, band, column)
                    weights = roll20[roll20_name(name)].values()
                    assert sorted(weight / sum(weights) for weight in weights) == expected, name
                    assert sorted(map(float, module.draw(module.named("tables")[name], False).values())) == expected
                    draw = vault.draw(*obsidian_block(vault, module.manifest["title"], entry["name"], name), False)
                    assert sorted(map(float, draw.values())) == expected, name
                    checked += 1
    rolled = [entry for entry in read_entries(games).values() if entry["kind"] == "table" and "roll" in entry["fields"]]
    assert checked > len(rolled) > 20


def obsidian_block(vault, game, entry, name):
    path, _ = next(
        place
        for (top, label), place in obsidian_rollers(vault).items()
        if top == game and label in (entry, name.partition(": ")[0], name)
    )
    titled = re.search(rf"^### {re.escape(name)}\n\n(?:\|.*\n)+\n\^(.*)", vault.notes[path], re.M)
    return path, titled[1] if titled else "roll"
