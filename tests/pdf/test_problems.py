import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image


def png():
    file = BytesIO()
    Image.effect_noise((40, 30), 60).save(file, "PNG")
    return file.getvalue()


def problems(result):
    return re.findall(r"^(\S+):(\d+):\d+: (\w+\[[\w-]+\])", result.err, re.MULTILINE)


def test_a_character_that_no_font_has_is_a_warning_at_its_entry(project, read, tmp_path):
    game = project({"content/demo/a.yaml": "rules:\n  - {name: Plain}\n  - {name: Iron 鉄騎, text: Rides.}\n"})
    assert game.codes() == []
    for out in ("first", "cached"):
        result = game.run("build", "--to", "pdf", "--out", tmp_path / out)
        assert result.status == 0
        assert problems(result) == [("content/demo/a.yaml", "3", "warning[missing-glyph]")]
        assert 'no font has 鉄 (U+9244) and 騎 (U+9A0E), so "Iron 鉄騎"' in result.err
    assert "Iron \ufffd\ufffd Rides." in read(tmp_path / "cached/pdf/demo.pdf").text


def test_an_svg_reads_no_other_file(project, read, tmp_path):
    (tmp_path / "private.png").write_bytes(png())
    (tmp_path / "private.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><text y="9">private</text></svg>')
    addresses = [(tmp_path / name).as_uri() for name in ("private.png", "private.svg")]
    addresses += ["../../../private.png", f"data:image/png;base64,{b64encode(png()).decode()}"]
    images = "".join(f'<image href="{address}" width="40" height="30"/>' for address in addresses)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50">{images}</svg>'
    game = project({"content/demo/a.yaml": "rules:\n  - {name: Map, image: map.svg}\n", "content/demo/map.svg": svg})
    result = game.run("build", "--to", "pdf")
    assert result.status == 0
    assert set(problems(result)) == {("content/demo/a.yaml", "2", "warning[not-fetched]")}
    book = read(game.root / "build/pdf/demo.pdf")
    assert "private" not in book.text
    assert sum(item._type_name == "stream" and item.get("/Subtype") == "/Image" for item in book.pdf.objects) == 1


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"content/demo/map.png": png()[:300]}, "bad-image"),
        ({"site_templates/_handbook/custom.css": ".kind-rule { display: none }"}, "not-printed"),
    ],
)
def test_an_entry_that_does_not_print_fails_the_handbook(project, files, code):
    entry = {"content/demo/a.yaml": "rules:\n  - {name: Map, image: map.png}\n", "content/demo/map.png": png()}
    game = project(entry | files)
    result = game.run("build", "--to", "pdf")
    assert result.status == 1
    assert problems(result) == [("content/demo/a.yaml", "2", f"error[{code}]")]
    assert not (game.root / "build/pdf").exists()


def test_a_missing_or_damaged_font_is_reported_at_its_line(project):
    settings = "theme:\n  fonts:\n    body:\n      - gone.ttf\n      - bad.ttf\n"
    result = project({"hardpoint.yaml": settings, "site_templates/bad.ttf": "not a font"}).run("build", "--to", "pdf")
    assert result.status == 1
    assert problems(result) == [("hardpoint.yaml", line, "error[bad-font]") for line in "45"]


def test_a_game_with_no_entries_has_a_cover_and_credits(handbook):
    book = handbook({})
    assert list(book.pages) == [1, 2]
    assert "Credits" in book.pages[2]
