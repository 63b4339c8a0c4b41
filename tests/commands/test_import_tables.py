import io

import pytest

from support import read_tree

WEATHER = """\
tables:
  - name: Weather
    roll: d4
    rows:
      1: Fog, thick
      2: Rain
      3: 2 suns
      4: Hail
"""


def imported(project, text, *options, name="weather.txt"):
    return project({name: text}).run("import", name, "--kind", "table", "--dry-run", *options)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("weather.txt", "1. Fog, thick\n2. Rain\n3. 2 suns\n4. Hail"),
        ("a.txt", "Weather (d4):\r\n\r\n1) Fog,\r\nthick\r\n\r\n2) Rain\r\n3) 2 suns\r\n4 Hail\r\n"),
        ("a.txt", "Weather\nd4 Result\n1 Fog, thick\n2 Rain\n3 2 suns\n4 Hail\n"),
        ("weather.txt", "1 - Fog, thick\n2 - Rain\n3 - 2 suns\n4 - Hail\n"),
        ("weather.txt", "1.\tFog, thick\n2.\tRain\n3.\t2 suns\n4.\tHail\n"),
        ("a.md", "## Weather\n1. Fog, thick\n1. Rain\n1. 2 suns\n1. Hail\n"),
        ("a.md", "**Weather**\n- **1.** Fog, thick\n- **2.** Rain\n- **3.** 2 suns\n- **4.** Hail\n"),
        ("a.md", "Weather\n* Fog, thick\n* Rain\n* 2 suns\n* Hail\n"),
        ("weather.txt", "Fog, thick\nRain\n2 suns\nHail\n"),
        ("a.md", "# Weather\n\nd4 | Result\n---|---\n**1** | Fog, thick\n2 | Rain\n3 | 2 suns\n4 | Hail\n"),
        ("weather.csv", '1,"Fog, thick"\n2,Rain\n3,2 suns\n4,Hail\n'),
        ("a.csv", "Weather;\nBy me, in May\n;\nRoll;Effect\n1;Fog, thick\n2;Rain\n\n3;2 suns\n4;Hail\n"),
        ("weather.csv", 'Result,d4\n"Fog, thick",1\nRain,2\n2 suns,3\nHail,4\n'),
        ("weather.tsv", "Min\tMax\tResult\n1\t1\tFog, thick\n2\t2\tRain\n3\t\t2 suns\n4\t4\tHail\n"),
    ],
)
def test_every_form_gives_the_same_table(project, name, text):
    result = imported(project, text, name=name)
    assert result.out == WEATHER, result.err


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("01–50 Dry\n51–00 Wet\n", ["roll: d100", "51–00: Wet"]),
        ("2: Dry\n3-11: Fair\n12: Wet\n", ["roll: 2d6"]),
        ("11-36 Dry\n41-66 Wet\n", ["roll: d66"]),
        ("1 - Dry\n2 - 10 gold\n", ["roll: d2", "2: 10 gold"]),
        ("d2,Name,Effect\n1,Dry,No rain\n2,Wet,Rain\n", ["{roll: 1, name: Dry, text: No rain}"]),
        ("d2,Sky,Wind\n1,Dry,\n2,Wet,Gale\n", ["columns: [Sky, Wind]", '{roll: 1, cells: [Dry, ""]}']),
        ("Calm,Wild,Result\n1-5,-,Dry\n6,1-6,Wet\n", ["bands: [Calm, Wild]", "{roll: {Calm: 1-5}, text: Dry}"]),
        ("d2,1-3,4-6\n1,a,b\n2,c,d\n", ["across: d6", "columns: [1-3, 4-6]"]),
        ("Level,Cost\n1,10\n2-4,25\n", ["name: Weather\n    columns: [Level, Cost]", "- [2-4, 25]"]),
        ("| Sky | Cost |\n|-|-|\n| Dry | a \\| b |\n", ["columns: [Sky, Cost]", "- [Dry, a | b]"]),
    ],
)
def test_the_shape_of_a_table_is_read_from_its_columns(project, text, wanted):
    result = imported(project, text)
    assert [part for part in wanted if part not in result.out] == [], result


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1. a\n2. b\n4. d\n", "error[table-gap]"),
        ("1-2. a\n2. b\n", "row 2: "),
        ("1. a\n2. [[Nowhere]]\n", 'row 2: there is no entry called "Nowhere"'),
        ("1. a\n2. b\n\nPage 12\n", "row 4: this line has no number"),
        ("1 a 3 c\n2 b 4 d\n", "two columns side by side"),
        ("d4,Result,d4,Result\n1,a,3,c\n2,b,4,d\n", "two halves side by side"),
        ("d6,Result\n01-Mar,a\n4,b\n5,c\n6,d\n", "made this a date"),
        ("1. a\n2+. b\n", "add --roll"),
        ("1,a\n2,b, c\n", "a cell that has a comma needs quotes"),
        ("a|b\n-|-\n1|2\n\nc|d\n-|-\n3|4\n", "a second table starts here"),
    ],
)
def test_what_is_unclear_is_explained(project, text, said):
    mine = project({"a.txt": text})
    before, result = read_tree(mine.root), mine.run("import", "a.txt", "--kind", "table")
    assert result.status and read_tree(mine.root) == before
    assert said in result.err


def test_a_pasted_list_can_be_rolled(project, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1-3. Dry\n4+. Wet\n")))
    mine = project({})
    assert mine.run("import", "-", "--kind", "table", "--name", "Sky", "--roll", "d4").status == 0
    rows = mine.entries()["demo/table/sky"]["fields"]["rows"]
    assert [(row["text"], row["rolls"][0]["chance"]) for row in rows] == [("Dry", 0.75), ("Wet", 0.25)]
