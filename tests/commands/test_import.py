import datetime
import io
import zipfile

import openpyxl
import pytest

from support import REPO, Project, fields_of, read_tree

ITEM = """
properties:
  cost: {type: integer, x-show: "{value:,} coins"}
  weight: {type: number}
  armor_points: {type: integer}
  rare: {type: boolean}
  ready: {type: string, format: range}
  uses: {type: array, items: {enum: [cut, bash]}}
  worth: {type: integer, x-formula: 2 * cost}
"""
WANTED = {
    "Épée": {"cost": 1500, "weight": 1.5, "rare": True, "uses": ["cut", "bash"], "worth": 3000},
    "Rope, long": {"cost": 2, "weight": 0.25, "rare": False, "worth": 4},
}
HEADER = ["Name", "Cost", "Weight", "Rare", "Uses"]
ROWS = [["Épée", 1500, 1.5, True, "cut, bash"], ["Rope, long", 2, 0.35 - 0.1, False]]


def workbook(rows, change=lambda sheet: None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data)
    return data.getvalue()


@pytest.fixture
def items(project):
    return lambda data, name="a.csv": project({"schemas/demo/item.yaml": ITEM, name: data})


FORMS = {
    "clean": 'name,cost,weight,rare,uses\nÉpée,1500,1.5,true,"cut, bash"\n"Rope, long",2,0.25,false,\n',
    "semicolons": "\ufeffName;Cost;Weight;Rare;Uses\r\nÉpée;1.500;1,5;x;cut, bash\r\nRope, long;2;0,250;no;-\r\n",
    "wide digits": 'name,cost,weight,rare,uses\nÉpée,１，５００,１．５,true,cut;bash\n"Rope, long",２,０.２５,no,\n',
    "declared": "sep=;\nName;Cost;Weight;Rare;Uses\nÉpée;1 500;1,5;1;cut,bash\nRope, long;2;,25;0",
    "tabs": "ITEM\tCost (coins)\tWEIGHT \tRare?\tUse\rÉpée\t1,500 coins\t1.5\tY\tCut; Bash\rRope, long\t2\t1/4\tN\tn/a",
    "title and gaps": 'Items, 2nd printing\n,,\n,Name,Cost,Weight,Rare,Uses,\n\n,Épée,"1,500",1.5,YES,"cut\nbash"\n'
    ',Name,Cost,Weight,Rare,Uses\n,"Rope, long", 2.0, 0.25, No\n,,,,\n',
    "counted": ',Uses,Rare,Worth,Weight,Cost,Name\n0,cut;bash,✓,9,1.5,1500,Épée\n1,,false,9,0.25,2,"Rope, long"\n',
    "markdown": "# Items\n\n| **Name** | Cost | Weight | Rare | Uses |\n|:--|--:|--|--|--|\n"
    "| **Épée** | 1500 | 1.5 | yes | cut<br>bash |\n| Rope, long | 2 | 0.25 | no | — |\n",
    "xlsx": workbook([["Our items"], [], HEADER, *ROWS], lambda s: s.parent.create_sheet("Read me", 0).append(["Hi"])),
}


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_entries(items, data):
    mine = items(data)
    result = mine.run("import", "a.csv", "--kind", "items")
    assert result.out == "Imported 2 items at content/demo/items.yaml:2\n", result.err
    assert fields_of(mine.entries(), "demo/item") == WANTED


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("Name,Cost\n\nA,1\nB,lots\n", 'row 4, column "Cost": "cost" must be a whole number, not "lots"'),
        ("Name,Cost\nA,1\na,2\n", 'row 3, column "Name": the id "a" already belongs to "A" at row 2'),
        ("Name,Cost\n,1\n", 'row 2: this item needs a "name"'),
        ("Name,Text\nA,See [[Nowhere]].\n", 'row 2, column "Text": there is no entry called "Nowhere"'),
        ("Name,Weight\nA,1,5\n", "row 2: it has 3 cells for 2 headings"),
        ("Name;Weight\nA;1.500\n", '"1.500" could be 1500 or 1.5; say which with --decimal'),
        ('Name,Weight\nA,"1,500"\n', '"1,500" could be 1500 or 1.5'),
        ('Name,Text\nA,"open\nB,x\n', "row 2: a cell starts with a quotation mark"),
        ("Name,Wieght\nA,1\n", '--column "Wieght=weight"'),
        ("Name,Text,Description\nA,b,c\n", '"Text" and "Description" are both the field text'),
        ("Name,,Cost\nA,b,1\n", "column 2 has no heading"),
        ("A,1\nB,2\n", "no column is headed with the entries' names"),
        ("Name,Cost\nA,1\nTotal,1\n", 'row 3: "Total" looks like a sum'),
        ("Name,Cost\nA,1\n\nPrices as of May\n", "looks like a footnote"),
        ("Name,Text\nA,#REF!\n", "formula gave the error #REF!"),
        ("Name,Ready\nA,05-Jun\n", "the spreadsheet made this a date"),
        ("Name,Text\nA,a\x0cre\n", "(U+000C)"),
        ("Name" + ",A" * 500, "past the 500 columns"),
        ("Name,GM\nA,x\n", 'to hide whole entries, head it "Secret"'),
        ("Name,Cost\n", "has no rows under its headings"),
        ("\n", "is empty"),
        ("Name\nÉpée\n".encode("cp1252"), '"CSV UTF-8"'),
        ("Name\nA\n".encode("utf-16-le"), '"CSV UTF-8"'),
        (workbook([["Name", "Ready"], ["A", datetime.date(2026, 5, 6)]]), "the spreadsheet made this a date"),
        (workbook([["Name", "Cost"], ["A", "=1+1"]]), "row 2: this formula was saved without its result"),
        (workbook([HEADER])[:900], "cannot be read as an xlsx workbook"),
        ("Name\n" + "A\n" * 50_001, "one import takes 50,000 rows"),
    ],
    ids=lambda value: ascii(value[:24]) if isinstance(value, str) else "bytes",
)
def test_a_bad_file_is_explained_and_nothing_is_written(items, data, said):
    mine = items(data)
    before, result = read_tree(mine.root), mine.run("import", "a.csv", "--kind", "item")
    assert (result.status, read_tree(mine.root)) == (1, before)
    assert said in result.err


def test_a_workbook_that_unpacks_too_far_is_refused(items):
    data = io.BytesIO(workbook([HEADER, *ROWS]))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(65 << 20))
    assert "a workbook may have 64 MB" in items(data.getvalue()).run("import", "a.csv", "--kind", "item").err


def test_options_settle_what_the_file_leaves_open(items):
    mine = items("Thing;Mass;Mine;AP\nA;1.500;private;3\n")
    options = ["--column", "Thing=name", "--column", "mass=Weight", "--column", "Mine=none", "--decimal", "comma"]
    before, shown = read_tree(mine.root), mine.run("import", "a.csv", "--kind", "item", "--dry-run", *options)
    assert (shown.out, read_tree(mine.root)) == ("items:\n  - name: A\n    weight: 1500\n    armor_points: 3\n", before)
    assert 'Read the column "AP" as armor_points.' in shown.err


def test_sheets_and_merged_cells(items):
    def change(sheet):
        sheet.merge_cells("B2:B3")
        sheet.parent.copy_worksheet(sheet).title = "Old"

    mine = items(workbook([["Name", "Cost"], ["A", 5], ["B"], ["C"]], change), "a.xlsx")
    assert '--sheet: "Sheet" or "Old"' in mine.run("import", "a.xlsx", "--kind", "item").err
    mine.run("import", "a.xlsx", "--kind", "item", "--sheet", "sheet")
    assert [fields.get("cost") for fields in fields_of(mine.entries(), "demo/item").values()] == [5, 5, None]


@pytest.mark.parametrize(
    "text",
    [
        "Enemy,Hit Dice,Trait 1,Trait 2,Attack 1,Attack 1 Damage,attacks.2.name,Attack Damage 2\n"
        "Hound,2,Thick Plating 2,Leap,Bite,1d6,Claw,1d4\n",
        'Name,HD,Traits,Attack,Damage\nHound,2,"Thick Plating 2, Leap",Bite,1d6\n,,,Claw,1d4\n',
        "Name,HD,Traits,Attack,Damage\nHound,2,Thick Plating 2;Leap,Bite,1d6\nHound,2,,Claw,1d4\n",
    ],
)
def test_nested_items_as_columns_or_as_rows(project, text):
    mine = project({"a.csv": text}, requires="mecha-hack")
    assert mine.run("import", "a.csv", "--kind", "enemy", "--dry-run").out == (
        "enemies:\n  - name: Hound\n    hd: 2\n    traits: [Thick Plating 2, Leap]\n"
        "    attacks:\n      - {name: Bite, damage: 1d6}\n      - {name: Claw, damage: 1d4}\n"
    )


@pytest.mark.parametrize("game", sorted(path.parent.name for path in REPO.glob("content/*/pack.yaml")))
def test_the_csv_output_reads_back_to_equal_entries(tmp_path, bundled, bundled_entries, game):
    """Each sheet goes into a pack that requires the original, so that its references resolve."""
    for sheet in sorted((bundled("csv") / "csv" / game).glob("*.csv")):
        mine = Project(tmp_path / sheet.stem, {}, requires=game)
        result = mine.run("import", sheet, "--kind", sheet.stem)
        assert result.status == 0, result.err
        copies = {ref: entry for ref, entry in mine.entries().items() if ref.startswith("demo/")}
        kind = next(iter(copies)).split("/")[1]
        assert len(copies) == sum(ref.startswith(f"{game}/{kind}/") for ref in bundled_entries)
        for ref, copy in copies.items():
            original = bundled_entries[ref.replace("demo/", f"{game}/", 1)]
            for key in ("name", "text", "tags", "chapter", "fields"):
                assert repr(copy.get(key)).replace("'demo/", f"'{game}/") == repr(original.get(key))
