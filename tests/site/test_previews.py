"""Previews of linked entries, and the fragments that scripts ask for."""

import pytest
from playwright.sync_api import expect

from support import Project

RULES = """
rules:
  - {name: Start, text: "See [[Cover]] and [[Index]]."}
  - {name: Cover, text: "Hide <b>behind</b> a [[Wall]]. </script>"}
  - {name: Wall, text: Bricks.}
  - {name: Index, text: "%s"}
""" % ("Many words.\\n\\n" * 60)
START = "demo/rule/start.html"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("previews"), {"content/demo/a.yaml": RULES}).build("site") / "site"


def link(page, name):
    return page.locator("main .entry-text").get_by_role("link", name=name)


def test_hover(visit, address, folder):
    page = visit(address(folder) + START)
    preview = page.locator(".preview")
    link(page, "Cover").hover()
    expect(preview.locator(".entry-text")).to_have_text("Hide <b>behind</b> a Wall. </script>")
    page.mouse.move(1, 1)
    expect(preview).to_have_count(0)
    link(page, "Cover").hover()
    preview.get_by_role("link", name="Wall").click(delay=400)
    expect(page.locator("h1")).to_have_text("Wall")


def test_focus(visit, folder, axe):
    page = visit((folder / START).as_uri())
    preview = page.locator(".preview")
    link(page, "Cover").press("Tab")
    expect(preview).to_have_accessible_name("Preview of Index")
    assert axe(page) == []
    page.keyboard.press("ArrowDown")
    expect(page.locator(".preview-body")).to_be_focused()
    page.keyboard.press("Escape")
    expect(preview).to_have_count(0)
    expect(link(page, "Index")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(preview).to_have_accessible_name("Preview of Cover")
    preview.get_by_role("button", name="Close").press("Tab")
    expect(link(page, "Index")).to_be_focused()


def test_a_long_press_previews_and_a_tap_opens(visit, folder):
    page = visit((folder / START).as_uri(), phone=True)
    preview, at = page.locator(".preview"), link(page, "Index").bounding_box()
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": at["x"] + 9, "y": at["y"] + 9}]}
    )
    expect(preview).to_contain_text("Many words.")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    box = preview.bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 360
    assert at["y"] + at["height"] <= box["y"] < box["y"] + box["height"] <= 740
    preview.get_by_role("button", name="Close").tap()
    expect(preview).to_have_count(0)
    assert page.url.endswith(START)
    link(page, "Cover").tap()
    expect(page.locator("h1")).to_have_text("Cover")


def test_a_fragment_has_links_that_work_at_any_depth(visit, address, folder):
    base = address(folder)
    page = visit(base + "search.html")
    href = page.evaluate("HP.entry('demo/rule/cover').then((entry) => entry.querySelector('a.ref').href)")
    assert href == base + "demo/rule/wall.html"
    assert page.evaluate("HP.entry('demo/rule/gone')") is None
