from support import fields_of, marked


def names(references):
    return [reference["name"] for reference in references]


def test_species_and_classes(bundled_entries):
    assert list(fields_of(bundled_entries, "4-lom/species")) == ["Alien", "Human", "Droid"]
    classes = fields_of(bundled_entries, "4-lom/class")
    assert list(classes) == ["Force User", "Scoundrel"]
    for name, fields in classes.items():
        assert names(fields["templates"]) == [f"{name} {letter}" for letter in "ABCD"]


def test_tables_have_their_dice_and_rows(bundled_entries):
    tables = fields_of(bundled_entries, "4-lom/table")
    assert {name: (table["roll"], len(table["rows"])) for name, table in tables.items()} == {
        "Doofy Padawan": ("d12", 12),
        "Edgy Sith Apprentice": ("d12", 12),
        "Space Artifacts": ("d20", 20),
        "Shot Wounds": ("d6", 6),
        "Cut Wounds": ("d6", 6),
        "Planet Types": ("d12", 12),
    }


def test_rows_that_roll_again(bundled_entries):
    found = [
        (name, face, then["table"]["name"], str(then.get("times", 1)))
        for name, table in fields_of(bundled_entries, "4-lom/table").items()
        for face, row in enumerate(table["rows"], 1)
        for then in row.get("then", [])
    ]
    assert found == [
        ("Doofy Padawan", 11, "Edgy Sith Apprentice", "1"),
        ("Doofy Padawan", 12, "Doofy Padawan", "2"),
        ("Edgy Sith Apprentice", 11, "Doofy Padawan", "1"),
        ("Edgy Sith Apprentice", 12, "Edgy Sith Apprentice", "2"),
        ("Planet Types", 12, "Planet Types", "1d4"),
    ]


def test_wound_tables_are_open_ended_and_admit_the_inferred_die(bundled_entries):
    for table in (bundled_entries[f"4-lom/table/{sort}-wounds"] for sort in ("shot", "cut")):
        [last] = table["fields"]["rows"][-1]["rolls"]
        assert (last["min"], last["max"]) == (6, None)
        assert "inference" in table["note"]


def test_characters_are_computed(project):
    text = """\
characters:
  - {name: Novice, species: alien, class: force user}
  - {name: Master, species: human, class: force user, templates: 4, power: Strong Telekinesis}
  - {name: Smuggler, species: human, class: scoundrel, templates: 3}
  - {name: K-9, species: droid, class: scoundrel, templates: 2}
  - {name: OB-1, species: droid, class: force user, templates: 2, force_points: 2}
"""
    demo = project({"content/demo/a.yaml": text}, "4-lom")
    assert demo.codes() == []
    people = fields_of(demo.entries(), "demo/character")
    figures = [(p["hit_points"], p["force_points"], p["initiative"]) for p in people.values()]
    assert figures == [(8, 2, 0), (8, 5, 0), (8, 1, 6), (8, 0, 4), (8, 2, 0)]
    assert names(people["Novice"]["abilities"]) == ["Deflection", "Force User A"]
    assert names(people["Master"]["abilities"])[-2:] == ["Force User D", "Strong Telekinesis"]
    assert names(people["K-9"]["abilities"]) == ["Purpose-Built", "Welded Hardware", "Scoundrel A", "Scoundrel B"]
    assert people["Smuggler"]["equipment"] == "A blaster and work clothes."


def test_checks_point_at_the_fault(project):
    text = """\
characters:
  - name: Hasty
    species: Human
    class: Force User
    templates: 2
    power: Mind Trick  # <- not-a-choice
    student: A farmhand.  # <- student-too-soon
  - name: Undecided
    species: Droid  # <- no-force-points
    class: Force User
    templates: 3  # <- power-not-chosen
    student: A farmhand.
    technique: Lightning.  # <- technique-too-soon
  - name: Hoarder
    species: Alien
    class: Scoundrel
    artifacts: [Jetpack, Spice, Rebreather]  # <- starting-artifacts
  - {name: Veteran, extends: Hoarder, templates: 2}
  - {name: Legend, species: Alien, class: Scoundrel, templates: 5}  # <- bad-value
"""
    assert project({"content/demo/a.yaml": text}, "4-lom").flagged() == marked(text)
