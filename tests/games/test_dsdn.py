import pytest
from ruamel.yaml import YAML

from support import REPO, fields_of, marked

MECHS = """\
mechs:
  - {name: Plain, size: medium, hull: 7, engines: 5, reactor: 5, systems: 3}
  - {name: Wreck, size: small, hull: -1, engines: -7, reactor: -2, systems: -1}
  - {name: Thirds, size: gargantuan, hull: 0, engines: -5, reactor: 3, systems: 8}
  - {name: Laden, size: large, hull: 0, engines: 5, reactor: 2, systems: 1, overloaded: true, operator_level: 3}
"""
FIGURES = {  # Plain, Wreck, Thirds, Laden
    "score_budget": [None, None, None, 9],
    "points_left": [None, None, None, 1],
    "hull_cr": [19, 11, 12, 12],
    "engines_cr": [17, 5, 7, 14],
    "reactor_cr": [17, 10, 15, 14],
    "systems_cr": [15, 11, 20, 13],
    "hull_points": [130, 50, 60, 60],
    "integrity_points": [2, 0, 0, 0],
    "speed": [50, 0, 10, 35],
    "space_speed": [250_000, 0, 0, 40_000],
    "space_speed_per_second": [25_000, 0, 0, 4_000],
    "initiative": [2, -3, 1, 1],
    "evasion": [2, -4, -3, 1],
    "engagement": [5, -7, -5, 2],
    "reactor_points": [2, 0, 1, 1],
    "program_slots": [6, 0, 16, 2],
    "systems_points": [1, 0, 4, 0],
    "passive_scan": [13, 9, 18, 11],
    "active_scan": ["d20+3", "d20-1", "d20+8", "d20+1"],
}


@pytest.mark.parametrize(
    ("kind", "field", "expected"),
    [
        ("size", "base_speed", {"Small": 25, "Medium": 25, "Large": 25, "Gargantuan": 35}),
        ("program", "reactor_cost", {"Smite Cannon": 2, "Isyan Blitz": 4}),
        ("artillery", "reactor_cost", {"Boom Tube": 3, "Disrupter Cannon": 1, "Xenorian Deflector Grid": 2}),
    ],
)
def test_listed_figures(bundled_entries, kind, field, expected):
    assert {name: f[field] for name, f in fields_of(bundled_entries, f"dsdn/{kind}").items()} == expected


def test_scanner_ranges(bundled_entries):
    rows = bundled_entries["dsdn/table/scanner-ranges"]["fields"]["rows"]
    assert [row["cells"][1] for row in rows] == ["100,000,000 km", "100 km", "1,000 km"]


def test_a_size_and_four_scores_give_the_whole_sheet(project):
    mechs = fields_of(project({"content/demo/a.yaml": MECHS}, "dsdn").entries(), "demo/mech")
    assert {field: [mech.get(field) for mech in mechs.values()] for field in FIGURES} == FIGURES


def test_the_fifteen_worked_examples_guard_the_formulas(project):
    path = "schemas/dsdn/mech.yaml"
    schema = (REPO / path).read_text("utf-8")
    assert len(YAML(typ="safe", pure=True).load(schema)["x-examples"]) == 15
    files = {str(p.relative_to(REPO)): p.read_bytes() for p in REPO.glob("*/dsdn/*.yaml")}
    broken = schema.replace("(effective_engines + systems) // 3", "effective_engines // 3 + systems // 3")
    assert project(files | {path: broken}).codes() == ["example-failed"]


def test_checks_point_at_the_fault(project):
    text = """\
programs:
  - {name: Ram Routine, integrity_cost: 1, systems_cost: 1}
  - {name: Clock}
mechs:
  - name: At Every Limit
    size: Small
    operator_level: 4
    hull: 3
    engines: 1
    reactor: 6
    systems: 2
    artillery: [Disrupter Cannon]
    programs: [Smite Cannon, Ram Routine, Clock, Clock]
    stored_programs: [Isyan Blitz]
  - name: Over Budget
    extends: At Every Limit
    operator_level: 3  # <- score-budget
  - name: Crowded Core
    extends: At Every Limit
    programs: [Clock, Clock, Clock, Clock, Clock]  # <- program-slots
  - name: Overgunned
    extends: At Every Limit
    programs: [Clock]
    artillery: [Boom Tube, Disrupter Cannon]  # <- artillery-points
  - name: Hungry
    extends: At Every Limit
    programs: [Smite Cannon, Isyan Blitz]  # <- reactor-points
  - name: Strained
    extends: At Every Limit
    programs: [Ram Routine, Ram Routine]  # <- systems-points integrity-points
"""
    assert project({"content/demo/a.yaml": text}, "dsdn").flagged() == marked(text)
