"""Kinds that are shaped like none of the bundled ones reach the outputs whole."""

import pytest

from support import Project, read_tree

FILES = {
    "schemas/demo/legend.yaml": "",
    "schemas/demo/spell.yaml": """
properties:
  uses: {type: integer, x-track: true}
  grid: {type: array, items: {type: array, items: {type: integer}}}
  cites: {type: array, items: {properties: {ref: {type: string}, lost: {type: boolean}}}}
""",
    "content/demo/a.yaml": """
legends: [{name: Flood}]
spells: [{name: Spark, uses: 1, grid: [[1, 2], [3, 4]], cites: [{ref: Folio, lost: true}]}]
tables: [{name: Luck, roll: d2, rows: [Bad, Good]}]
""",
}
OUTPUTS = ["site", "json", "foundry", "roll20", "obsidian", "csv"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("odd"), FILES).build(",".join(OUTPUTS))


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_field_called_ref_and_a_kind_with_an_empty_schema(built, output):
    everything = b"".join(read_tree(built / output).values())
    assert b"Folio" in everything
    assert b"Flood" in everything


def test_inner_lists_stay_apart_and_a_true_flag_is_a_word(built):
    page = (built / "site/demo/spell/spark.html").read_text()
    assert "1, 2; 3, 4" in page
    assert '<span class="fact">Lost</span>' in page


def test_a_table_is_searched_rows_first(built):
    words = (built / "site/assets/find/words/demo.0.js").read_text()
    assert words.index("Good") < words.index("Result")
