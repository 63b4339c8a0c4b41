"""Redirects, the sitemap, link previews, downloads and the page for wrong addresses."""

import shutil
from xml.etree import ElementTree

from hardpoint.outputs.site import publishing
from pages import dead_links, main_of, many_rules, png, text_of

URL = "url: https://example.org/our-mechs\n"
RENAMED = """\
rules:
  - {name: Cover, aliases: [Hiding Place, Щит, Con], text: "Get **behind** \\"something\\" & stay there."}
  - {name: Reach, id: far, aliases: [Far!], image: arm.png}
"""
FILES = {"content/demo/a.yaml": RENAMED, "content/demo/arm.png": png()}


def locations(site, name):
    return [node.text for node in ElementTree.parse(site / name).iterfind(".//{*}loc")]


def test_former_names_lead_to_the_entry(project, address, visit):
    site = project(FILES).build("site") / "site"
    base = address(site)
    for old in ("hiding-place", "щит", "con_"):
        visit(f"{base}demo/rule/{old}.html").wait_for_url(f"{base}demo/rule/cover.html")
    assert "Reach" in main_of(site, "demo/rule/far.html")


def test_the_sitemap_and_previews_use_the_sites_address(project):
    site = project(FILES | {"hardpoint.yaml": URL}).build("site") / "site"
    paths = [url.removeprefix("https://example.org/our-mechs/") for url in locations(site, "sitemap.xml")]
    assert {"index.html", "demo/rule/cover.html", "demo/chapters/rules.html", "demo/rule/index.html"} <= set(paths)
    assert all((site / path).is_file() for path in paths)
    page = text_of(site, "demo/rule/cover.html")
    assert '<meta property="og:title" content="Cover">' in page
    assert 'content="Get behind &quot;something&quot; &amp; stay there."' in page
    assert '<link rel="canonical" href="https://example.org/our-mechs/demo/rule/cover.html">' in page
    assert 'og:image" content="https://example.org/our-mechs/assets/images/demo/arm-' in text_of(
        site, "demo/rule/far.html"
    )
    assert 'href="/our-mechs/index.html"' in text_of(site, "404.html")


def test_there_is_no_sitemap_without_an_address(site):
    assert not (site / "sitemap.xml").exists()


def test_a_long_sitemap_is_split(project, monkeypatch):
    monkeypatch.setattr(publishing, "SITEMAP_ADDRESSES", 10)
    site = project({"content/demo/a.yaml": many_rules(19), "hardpoint.yaml": URL}).build("site") / "site"
    parts = [url.rpartition("/")[2] for url in locations(site, "sitemap.xml")]
    assert [len(locations(site, part)) for part in parts] == [10, 10, 5]


def test_downloads_are_inside_the_site(project, tmp_path):
    out = project(FILES).build("site,json")
    site = shutil.copytree(out / "site", tmp_path / "alone")
    assert (site / "assets/downloads/json/demo.json").read_bytes() == (out / "json/demo.json").read_bytes()
    assert "JSON data demo.json" in main_of(site, "downloads.html")
    assert "JSON data demo.json" in main_of(site, "demo/index.html")
    assert dead_links(site) == []


def test_the_page_for_wrong_addresses_finds_home_from_any_depth(project, host, visit, axe):
    site = project(FILES).build("site") / "site"
    shutil.copy(site / "404.html", site / "demo/rule/lost-rule.html")
    base = host(site)
    page = visit(f"{base}demo/rule/lost-rule.html")
    page.wait_for_selector(f'a[href="{base}search.html?q=lost%20rule"]')
    assert axe(page) == []
    page.click("#home")
    page.wait_for_url(f"{base}index.html")
    # It looked in the two folders on the way up.
    assert len(visit.errors) == 2 and all("manifest.webmanifest" in line for line in visit.errors)
    visit.errors.clear()
