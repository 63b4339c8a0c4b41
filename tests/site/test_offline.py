"""A hosted site with no network, and after a new build."""

import re
import shutil

import pytest

from hardpoint import pipeline
from hardpoint.outputs.site import offline
from pages import many_rules
from support import REPO

SAVED = '#offline[data-saved="true"]'
RULES = many_rules(3)
# A host that is slow counts as no network, and a busy computer must not pass for one.
WORKER = "site_templates/_site/sw.js"
PATIENT = {WORKER: re.sub(r"(?<=PATIENCE = )\d+", "60000", (REPO / WORKER).read_text("utf-8"))}


@pytest.fixture
def hosted(project, host, visit):
    """hosted(rules) gives a project, its address, and a page in which the service worker has taken over."""

    def start(rules=RULES):
        demo = project({"content/demo/a.yaml": rules} | PATIENT)
        base = host(demo.build("site") / "site")
        page = visit(base, service_workers="allow")
        page.wait_for_selector("#offline[data-saved]")
        return demo, base, page

    return start


def text(page, url):
    page.goto(url)
    return page.inner_text(".entry-text")


def caches(page):
    return page.evaluate("caches.keys()")


def test_it_installs_and_works_with_no_network(hosted, host):
    _, base, page = hosted()
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == f"{base}index.html"
    host.stop()
    assert text(page, f"{base}demo/rule/rule-2.html?from=chat") == "Text of number 2."
    assert text(page, f"{base}demo/rule/rule-3") == "Text of number 3."
    page.wait_for_selector(SAVED)
    page.keyboard.press("/")
    page.wait_for_selector("dialog[open] input")
    page.keyboard.type("rule 1")
    page.wait_for_selector('dialog [href$="rule-1.html"]')
    page.goto(f"{base}demo/rule/no-such-rule.html")
    assert page.title() == "Page not found · Demo"


def test_a_new_build_shows_at_once_and_replaces_the_saved_one(hosted, host):
    demo, base, page = hosted()
    assert text(page, f"{base}demo/rule/rule-1.html") == "Text of number 1."
    (old,) = caches(page)
    demo.write({"content/demo/a.yaml": many_rules(2, "Errata {n}.")})
    demo.build("site")
    assert text(page, f"{base}demo/rule/rule-1.html") == "Errata 1."
    page.evaluate("old => { setInterval(async () => (window.replaced = !(await caches.has(old))), 50) }", old)
    page.wait_for_function("window.replaced")
    page.wait_for_selector(SAVED)
    assert page.locator("#outdated").count() == 0
    host.stop()
    assert text(page, f"{base}demo/rule/rule-2.html") == "Errata 2."
    page.goto(f"{base}demo/rule/rule-3.html")
    assert page.title() == "Page not found · Demo"


def test_a_page_left_open_says_that_it_is_out_of_date(hosted):
    demo, base, page = hosted()
    page.goto(f"{base}demo/rule/rule-1.html")
    page.wait_for_selector(SAVED)
    demo.write({"content/demo/a.yaml": many_rules(3, "Errata {n}.")})
    demo.build("site")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name="Reload").click()
    page.get_by_text("Errata 1.").wait_for()


def test_two_sites_on_one_origin_keep_their_own_copies(hosted, project, host):
    _, base, page = hosted()
    other = host(project({"content/demo/a.yaml": many_rules(3, "Other {n}.")}).build("site") / "site")
    page.goto(other)
    page.wait_for_selector(SAVED)
    assert len(caches(page)) == 2
    host.stop()
    assert text(page, f"{base}demo/rule/rule-1.html") == "Text of number 1."
    assert text(page, f"{other}demo/rule/rule-1.html") == "Other 1."


def test_a_huge_site_is_saved_on_request_and_by_chapters(hosted, host, monkeypatch):
    monkeypatch.setattr(offline, "PAGE_BY_PAGE", 50)
    monkeypatch.setattr(offline, "UNASKED_ENTRIES", 50)
    _, base, page = hosted(many_rules(150))
    kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(request => request.url)"
    assert not [url for url in page.evaluate(kept) if "/chapters/" in url or "/rule/" in url]
    page.goto(f"{base}demo/rule/rule-7.html")
    page.get_by_role("button", name="Save all for offline use").click()
    page.wait_for_selector(SAVED)
    host.stop()
    assert text(page, f"{base}demo/rule/rule-7.html") == "Text of number 7."
    page.goto(f"{base}demo/rule/rule-120.html")
    assert page.url == f"{base}demo/chapters/long.2.html#demo/rule/rule-120"
    assert page.inner_text(":target .entry-text") == "Text of number 120."


def test_a_site_that_was_taken_down_does_not_live_on(hosted, visit):
    demo, base, page = hosted()
    shutil.rmtree(demo.root / "build/site")
    assert page.goto(f"{base}demo/rule/rule-1.html").status == 404
    assert caches(page) == []
    page.close()
    visit.errors.clear()


def test_a_live_preview_has_no_service_worker(project):
    job = pipeline.start_job(pipeline.compile_project(project({}).root).edition)
    job.live = True
    files = {path: make for batch in pipeline.plan_output("site", job).batches for path, make in batch.items()}
    assert "site/sw.js" not in files
    assert '"live":true' in files["site/assets/site.js"]()
