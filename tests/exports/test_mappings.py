import re

import pytest

from exports.readers import Foundry
from exports.sample import FILES, SHIP
from support import REPO, marked, read_entries

PATH = "schemas/demo/exports/foundry.yaml"
GAME = {
    "schemas/demo/ship.yaml": SHIP,
    "schemas/demo/perk.yaml": FILES["schemas/demo/perk.yaml"],
    "content/demo/a.yaml": """\
perks: [{name: Sturdy, text: "Ignores {rating} from [[Gull]]."}]
ships: [{name: Gull, hull: 5, motto: Go, perks: [Sturdy 2, {name: Own, text: Mine.}], guns: [{name: Ram, damage: d6}]}]
tables: [{name: Sizes, columns: [Hull, Size], rows: [[1-9, small]]}]
""",
}
# The types and fields in the community system's template.json.
ATTACK = {"description", "damage", "defendStat", "targets", "attackRange"}
SYSTEM = {
    "enemy": {"flavourText", "hitDice", "hitPoints", "armorPoints", "boss"},
    "mecha": {
        "pilot",
        "pilotRecord",
        "chassis",
        "level",
        "credits",
        "stats",
        "armorPoints",
        "hitPoints",
        "dice",
        "notes",
    },
    "weapon": {"description", "range", "hands", "qualities", "cost"},
    "module": {"description", "moduleType"},
    "equipment": {"description", "cost"},
    "armor": {"description", "armorBonus", "cost"},
    "consumable": {"description", "uses", "cost"},
    "enemyTrait": {"description"},
    "enemyAttack": ATTACK,
    "enemyRechargeAttack": {*ATTACK, "ready"},
}

HOMEBREW = """\
enemies:
  - name: Rust Hound
    hd: 2
    text: Hunts in *packs*. See [[Jump Jets]].
    traits: [Thick Plating 2, {name: Pack Hunter, text: Deals 1 more damage.}]
    attacks:
      - {name: Bite, range: close, damage: d6}
      - {name: Spit, test: system, targets: 2, range: [far, close], recharge: 5-6, damage: 1d4}
      - {name: Howl, test: presence, targets: all, range: [close, near], text: Targets lose an action.}
mecha:
  - name: Tin Can
    pilot: Maverick
    chassis: Striker
    level: 2
    power: 14
    hp: 12
    modules: [Jump Jets]
    gear: [{ref: Heavy Melee Weapon, qualities: [Arc]}, Frag Grenade 3, Shield, {name: Spanner, category: tool}]
patches:
  - {target: Maverick, add: {abilities: [{name: Daring, text: Act first.}]}}
"""


def test_homebrew_becomes_actors_with_no_work(project):
    homebrew = project({"content/demo/a.yaml": HOMEBREW}, requires="mecha-hack")
    module = Foundry(homebrew.build("foundry", "--only", "demo") / "foundry/hardpoint-demo")
    assert module.manifest["relationships"] == {"systems": [{"id": "mecha-hack", "type": "system"}]}
    hound, can = module.named("gm-actors")["Rust Hound"], module.named("actors")["Tin Can"]
    assert hound["system"] == {
        "flavourText": "HD 2\n\nHunts in packs. See Jump Jets.\n\nDemo · CC0-1.0",
        "hitDice": "16",
        "hitPoints": {"value": 16, "max": 16},
        "armorPoints": {"value": 0, "max": 0},
        "boss": False,
    }
    assert [(item["name"], item["type"]) for item in hound["items"]] == [
        ("Thick Plating 2", "enemyTrait"),
        ("Pack Hunter", "enemyTrait"),
        ("Howl", "enemyTrait"),
        ("Bite", "enemyAttack"),
        ("Spit", "enemyRechargeAttack"),
    ]
    assert "2" in hound["items"][0]["system"]["description"]
    assert hound["items"][4]["system"] == {
        "description": "Test: system; Targets: 2; Range: far, close; Damage: 1d4; Recharge: 5-6",
        "damage": "1d4",
        "defendStat": "system",
        "targets": 2,
        "attackRange": "far",
        "ready": False,
    }
    items = {item["name"]: item for item in can["items"]}
    assert [(name, item["type"]) for name, item in items.items()] == [
        ("Daring", "pilotAbility"),
        ("Jump Jets", "module"),
        ("Heavy Melee Weapon", "weapon"),
        ("Frag Grenade", "consumable"),
        ("Shield", "armor"),
        ("Spanner", "equipment"),
    ]
    assert items["Frag Grenade"]["system"]["uses"] == 3
    assert items["Heavy Melee Weapon"]["system"].items() >= {("hands", "twoHanded"), ("qualities", "Arc")}
    assert (can["system"]["stats"], can["system"]["hitPoints"]["max"]) == ({"power": {"value": 14}}, 12)


def test_the_bundled_game_uses_only_the_systems_types_and_fields(games):
    module = Foundry(games / "foundry/hardpoint-mecha-hack")
    documents = [document for document in module.documents.values() if "system" in document]
    every = [*documents, *(item for document in documents for item in document.get("items", ()))]
    assert {document["type"] for document in every} == SYSTEM.keys()
    assert all(document["system"].keys() <= SYSTEM[document["type"]] for document in every)
    kinds = ("enemy", "mecha", "module", "equipment", "consumable", "trait")
    entries = read_entries(games).items()
    wanted = {ref for ref, entry in entries if entry["kind"] in kinds and entry["schema"].startswith("mecha-hack.")}
    assert {document["flags"]["hardpoint-mecha-hack"]["ref"] for document in documents} == wanted


def test_what_a_mapping_can_say(project):
    mapping = """\
system: sails
actors:
  - {kind: ship, when: hull > 9, type: giant}
  - kind: ships
    type: vessel
    system:
      plain: [1, 1.5, true, "7", text, ==1]
      half: =hull / 2
      size: =lookup('Sizes', hull, 'Size')
      absent: =layout
      empty: {absent: =layout}
      skipped: {when: hull < 2, a: 1}
      facts: =facts
      rolls: [{each: g in guns, roll: "=f'[[/r {g.formula.damage}]]'"}]
      texts: =[p.text for p in perks]
      html: =perks[0].html.text
    items: {each: p in perks, copy: p, system: {kind: =p.kind}}
items: {kind: perk, type: perk, system: {credit: =credit}}
"""
    module = Foundry(project(GAME | {PATH: mapping}).build("foundry") / "foundry/hardpoint-demo")
    gull = module.named("actors")["Gull"]
    assert gull["system"].pop("html").startswith("<p>Ignores 2 from <span>@UUID[Compendium.hardpoint-demo.journal.")
    assert gull["system"] == {
        "plain": [1, 1.5, True, "7", "text", "=1"],
        "half": 2.5,
        "size": "small",
        "facts": "Hull: 5; Crew: 10; Motto: Go; Perks: Sturdy 2, Own (Mine.)",
        "rolls": [{"roll": "[[/r 1d6]]"}],
        "texts": ["Ignores 2 from Gull.", "Mine."],
    }
    assert [item["system"] for item in gull["items"]] == [{"credit": "Demo · CC0-1.0", "kind": "perk"}] * 2


def test_homebrew_can_add_to_a_mapping_or_choose_another_system(project):
    def types(mapping):
        out = project({PATH: mapping}, requires="mecha-hack").build("foundry")
        module = Foundry(out / "foundry/hardpoint-mecha-hack")
        return module.packs["items"]["system"], {document["type"] for document in module.named("items").values()}

    system, added = types("items: [{kind: module, type: upgrade}]")
    assert system == "mecha-hack" and {"upgrade", "weapon"} <= added and "module" not in added
    assert types("system: other\nitems: [{kind: module, type: upgrade}]") == ("other", {"upgrade"})


@pytest.mark.parametrize(
    "mapping",
    [
        """\
system: my system  # <- bad-mapping
actor: []  # <- bad-mapping
actors:
  - kind: shp  # <- bad-mapping
    type: a
  - kind: ship  # <- bad-mapping
  - kind: ship
    type: a
    players: maybe  # <- bad-mapping
    effects: []  # <- bad-mapping
    when: hul > 1  # <- bad-formula
    system:
      a: =hull +  # <- bad-formula
      b: =html.txet  # <- bad-formula
      c: {each: g in guns, d: 1}  # <- bad-mapping
    items:
      - {each: g in gunz, name: a, type: b}  # <- bad-formula
      - {each: g in guns, name: =g.nam, type: b}  # <- bad-formula
      - {name: a}  # <- bad-mapping
      - {copy: hull}  # <- bad-mapping
      - text  # <- bad-mapping
""",
        "items: [{kind: perk, type: a}]  # <- bad-mapping\n",
        "- a list  # <- bad-mapping\n",
        "system: a\nactors:\n  - kind: ship\n    type: a\n    system: {b: =motto * 2 - 1}  # <- mapping-failed\n",
        "system: a\nactors:\n  - kind: ship\n    type: =layout  # <- mapping-failed\n",
        "system: a\nactors:\n  - kind: ship\n    type: a\n    system: =hull  # <- mapping-failed\n",
        """\
system: a
actors:
  - kind: ship
    type: a
    system:
      b: [{each: x in range(9999), c: [{each: y in range(9999), d: 1}]}]  # <- mapping-failed
""",
    ],
)
def test_a_mistake_is_reported_at_its_line(project, mapping):
    faulty = project(GAME | {PATH: mapping})
    assert faulty.flagged() == marked(mapping)
    assert {problem["file"] for problem in faulty.problems()} == {PATH}
    result = faulty.run("build", "--to", "foundry")
    assert result.status == 1 and f"{PATH}:{marked(mapping)[0][0]}:" in result.err
    assert not (faulty.root / "build/foundry").exists()


def test_a_file_that_no_export_reads_is_reported(project):
    [problem] = project(GAME | {"schemas/demo/exports/foundy.yaml": "system: a"}).problems()
    assert (problem["code"], problem["message"]) == ("bad-mapping", "no export reads this file")


def test_a_pack_published_alone_is_told_what_its_actors_copy(project):
    homebrew = project({"content/demo/a.yaml": HOMEBREW}, requires="mecha-hack")
    said = homebrew.run("build", "--to", "foundry", "--only", "demo").err
    assert said.count("in Foundry this has") == 1
    assert 'in Foundry this has the text of "Maverick" from another pack' in said


def test_the_example_in_the_docs_works(project):
    mapping = re.search(r"(?s)```yaml\n(.*?)```", (REPO / "docs/mappings.md").read_text("utf-8"))[1]
    module = Foundry(project(GAME | {PATH: mapping}).build("foundry") / "foundry/hardpoint-demo")
    items = module.named("gm-actors")["Gull"]["items"]
    assert [(item["name"], item["type"]) for item in items] == [
        ("Ram", "weapon"),
        ("Sturdy", "feature"),
        ("Own", "feature"),
    ]
