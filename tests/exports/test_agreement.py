"""Names and numbers are the same in the site, the handbook and every export."""

import re
import subprocess

from exports.readers import Foundry, Vault, read_sheet, roll20_files, text_nodes
from support import read_entries

GAME = {
    "schemas/demo/ship.yaml": """\
properties:
  tons: {type: integer}
  hull: {type: integer, x-default: 7 * tons + 100, x-track: true}
  guns: {type: array, items: {properties: {name: {type: string}, damage: {type: string, format: dice}}}}
""",
    "schemas/demo/exports/foundry.yaml": """\
system: sails
actors:
  - kind: ship
    type: ship
    system: {tons: =tons, hull: =hull}
    items: [{each: g in guns, name: =g.name, type: gun, system: {damage: =g.damage}}]
""",
    "content/demo/a.yaml": """\
ships:
  - {name: Gull, tons: 3, guns: [{name: Swivel, damage: 1d6}]}
  - {name: Grande Égrette, extends: Gull, tons: 11, set: {guns.Swivel.damage: 3d8+1}}
  - {name: Tern, tons: 2, hull: 40, guns: [{name: Swivel, damage: 2d4}]}
patches: [{target: Gull, set: {tons: 5}}]
""",
}
EXPECTED = {"Gull": (5, 135, "1d6"), "Grande Égrette": (11, 177, "3d8+1"), "Tern": (2, 40, "2d4")}


def printed(text):
    """The first figure after each label."""
    tons, hull, damage = (re.search(rf"{label}\W+(\d[\w+]*)", text, re.I)[1] for label in ("Tons", "Hull", "Damage"))
    return int(tons), int(hull), damage


def in_page(markup):
    return printed(re.sub(r"\[\[/r [^]]*]]", "", " ".join(text_nodes(markup[markup.index("<h2") :]))))


def test_names_and_numbers_agree(project):
    out = project(GAME).build("site,pdf,json,foundry,roll20,obsidian,csv")
    entries = {entry["name"]: entry for entry in read_entries(out).values()}
    module, vault, roll20 = (
        Foundry(out / "foundry/hardpoint-demo"),
        Vault(out / "obsidian"),
        roll20_files(out / "roll20/demo"),
    )
    header, *rows = read_sheet(out / "csv/demo/ships.csv")
    sheet = {row[0]: " ".join(f"{h} {cell}" for h, cell in zip(header, row, strict=True)) for row in rows}
    book = subprocess.run(
        ["pdftotext", "-raw", out / "pdf/demo.pdf", "-"], capture_output=True, check=True
    ).stdout.decode()
    for name, expected in EXPECTED.items():
        fields, actor, character = entries[name]["fields"], module.named("actors")[name], roll20[name]
        page = (out / "site" / entries[name]["url"]).read_text("utf-8")
        found = {
            "site": printed(" ".join(text_nodes(page[page.index("<article") :]))),
            "pdf": printed(book[re.search(rf"^{name}\s+Ship", book, re.I | re.M).start() :]),
            "json": (fields["tons"], fields["hull"], fields["guns"][0]["damage"]),
            "foundry actor": (*actor["system"].values(), actor["items"][0]["system"]["damage"]),
            "foundry journal": in_page(module.page(name)),
            "roll20 bio": in_page(character["bio"]),
            "roll20 macro": (
                *(a["current"] for a in character["attribs"]),
                printed("Tons 0 Hull 0 " + character["abilities"][0]["action"])[2],
            ),
            "obsidian": printed(str(vault.statblock(f"Demo/Ships/{name}"))),
            "csv": printed(sheet[name]),
        }
        assert found == dict.fromkeys(found, expected)
