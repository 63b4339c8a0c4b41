import pytest

from support import REPO, fields_of, marked

CRITICALS = "content/steam-mechs/06-critical-hits.yaml"
TABLES = ["Steam-powered Critical Hits", "Man-powered Critical Hits"]
# Each band's first row, and the highest roll of every row from there on.
BANDS = {
    "Green": (0, [25, 40, 55, 75, 95, 98, 100]),
    "Yellow": (0, [10, 25, 40, 55, 70, 80, 85, 95, 98, 100]),
    "Orange": (2, [15, 25, 35, 45, 65, 75, 85, 95, 98, 100]),
    "Red": (5, [10, 30, 50, 70, 85, 95, 100]),
}


@pytest.mark.parametrize(("kind", "number"), [("crew-role", 8), ("pilot-action", 3), ("feat", 1), ("mech", 8)])
def test_counts(bundled_entries, kind, number):
    assert len(fields_of(bundled_entries, f"steam-mechs/{kind}")) == number


def test_each_mech_has_its_initiative_and_its_attacks(bundled_entries):
    mechs = fields_of(bundled_entries, "steam-mechs/mech")
    assert {name: (m["initiative"], [a["proficiency"] for a in m["attacks"]]) for name, m in mechs.items()} == {
        "Flanigan Warrior": (0, [3, 2, 2]),
        "Flanigan Totem": (-1, [2, 2, 1]),
        "Defender": (0, [2, 2]),
        "MagWagon (Freight Model)": (-1, [2, 2, 2]),
        "Talon": (-1, [2, 2, 3]),
        "Rexwood Gun Walker": (0, [2, 2]),
        "Iron Giant": (-10, [2, 2, 3]),
        "Early Juggernaut": (-1, [2, 2, 3]),
    }
    damage = {a["name"]: a["damage"] for mech in mechs.values() for a in mech["attacks"] if "damage" in a}
    assert damage == {"Large Catapult": "3d6", "Heavy Cannons": "4d10"}


def test_power_picks_the_critical_table(bundled_entries):
    mechs = fields_of(bundled_entries, "steam-mechs/mech")
    assert [mechs[name]["critical_hits"]["name"] for name in ("MagWagon (Freight Model)", "Flanigan Totem")] == TABLES
    assert "critical_hits" not in mechs["Defender"]


@pytest.mark.parametrize("table", TABLES)
def test_critical_bands(bundled_entries, table):
    rows = fields_of(bundled_entries, "steam-mechs/table")[table]["rows"]
    assert len(rows) == 12
    for band, (first, tops) in BANDS.items():
        found = [(i, roll["max"]) for i, row in enumerate(rows) for roll in row["rolls"] if roll["band"] == band]
        assert found == list(enumerate(tops, first))
    assert "66-73" in rows[7]["note"]


def test_the_blank_row_stays_blank(bundled_entries):
    row = fields_of(bundled_entries, "steam-mechs/table")["Man-powered Critical Hits"]["rows"][3]
    assert row["note"]
    assert not row.get("name") and not row.get("text")


def test_the_orange_gap_is_caught_as_printed(project):
    printed = (REPO / CRITICALS).read_text("utf-8").replace("Orange: 66-75", "Orange: 66-73")
    files = {str(p.relative_to(REPO)): p.read_bytes() for p in REPO.glob("*/steam-mechs/*.yaml")}
    problems = project(files | {CRITICALS: printed}).problems()
    assert [(p["code"], p["severity"], p["file"]) for p in problems] == [("table-gap", "error", CRITICALS)] * 2
    assert all("74-75" in p["message"] and "Orange" in p["message"] for p in problems)


def test_speed_follows_the_laborers(project):
    crews = "".join(
        f"  - {{name: Crew {n}, top_speed: 10, laborers_needed: 6, laborers_working: {n}}}\n" for n in (0, 1, 3, 6, 7)
    )
    entries = project({"content/demo/a.yaml": f"short-crews:\n{crews}"}, "steam-mechs").entries()
    found = [(crew["speed"], crew["stalled"]) for crew in fields_of(entries, "demo/short-crew").values()]
    assert found == [(0, True), (1, False), (5, False), (10, False), (10, False)]


def test_trip_bonuses(bundled_entries):
    mob = bundled_entries["steam-mechs/trip-attempt/a-mob-with-ropes"]["fields"]
    assert (mob["room"], mob["crowd_bonus"], mob["mech_bonus"], mob["rope_bonus"]) == (12, 23, 16, 10)


def test_checks_point_at_the_fault(project):
    text = """\
trip-attempts:
  - {name: Just Fits, size: Large, face: 10, by_hand: 12, on_ropes: 1, helpers: 12}
  - name: Crush
    size: Large
    face: 10
    by_hand: 13  # <- no-room
    helpers: 13  # <- too-many-helpers
mechs:
  - name: Muddle
    attacks:
      - {name: Bow, type: Ranged, proficiency: 2, range: 10, long_range: 20}
      - {name: Gun, type: Ranged, proficiency: 2, range: 20, long_range: 10}  # <- range-order
"""
    assert project({"content/demo/a.yaml": text}, "steam-mechs").flagged() == marked(text)
