"""Real Chromium. A test fails if a page logs an error or asks another host for anything."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from playing import KITCHEN
from support import REPO, Project

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
AXE = REPO / "tests/node_modules/axe-core/axe.min.js"
TIMEOUT = 15_000
# Text that is fading in has too little contrast, and a table is put in reach of the keyboard after its first frame.
SETTLED = """async () => {
  await document.fonts.ready;
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}"""

expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="module")
def browser():
    """One for each file of tests, since a running Playwright keeps other tests from forking or using asyncio."""
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    assert program, "these tests need Chromium on the PATH, or its path in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def site(bundled):
    """The folder of the bundled games' site."""
    return bundled("site") / "site"


@pytest.fixture(scope="session")
def kitchen(tmp_path_factory):
    """The folder of an invented game's site."""
    return Project(tmp_path_factory.mktemp("kitchen"), KITCHEN).build("site") / "site"


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a connection that does not fit is tried again only after a second
    is_stopped = False


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        # The browser opens connections before it needs them, and those outlast the server.
        if not self.server.is_stopped:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    """host(folder) serves it under a sub-path of one origin and gives its address. host.stop() cuts the network."""
    (top := tmp_path / "www").mkdir()
    server = Server(("127.0.0.1", 0), partial(Handler, directory=top))
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    numbers = count(1)

    def serve(folder, name=None):
        name = name or f"site{next(numbers)}"
        (top / name).symlink_to(folder)
        return f"http://127.0.0.1:{server.server_port}/{name}/"

    def stop():
        server.is_stopped = True
        server.shutdown()
        server.server_close()
        thread.join()

    serve.stop = stop
    yield serve
    stop()


@pytest.fixture(params=["file", "http"])
def address(request):
    """address(folder) is its URL. A test that uses this runs twice: from disk, and hosted."""
    return request.getfixturevalue("host") if request.param == "http" else lambda folder: f"{folder.as_uri()}/"


@pytest.fixture
def visit(browser, request):
    """visit(url, **options of a browser context) opens a page in a fresh profile. Its errors gather in visit.errors."""
    contexts, errors = [], []
    for name in {"host", "address"}.intersection(request.fixturenames):
        request.getfixturevalue(name)  # first, so that the server outlasts pages that are still loading

    def guard(request):
        url = urlsplit(request.url)
        if url.scheme not in ("file", "data", "blob") and url.hostname != "127.0.0.1":
            errors.append(f"request to {request.url}")

    def open_page(url, phone=False, **options):
        size = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True} if phone else {}
        contexts.append(context := browser.new_context(**{"service_workers": "block"} | size | options))
        context.set_default_timeout(TIMEOUT)
        context.on("request", guard)
        context.on("weberror", lambda problem: errors.append(str(problem.error)))
        context.on("console", lambda line: line.type == "error" and errors.append(f"{line.text} {line.location}"))
        page = context.new_page()
        page.goto(str(url))
        return page

    open_page.errors = errors
    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def axe():
    """axe(page) lists what axe-core finds wrong with the page as it stands, in the light theme and the dark."""
    source = AXE.read_text("utf-8")

    def violations(page):
        page.evaluate(source)
        page.evaluate(SETTLED)
        found = []
        for scheme, options in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            result = page.evaluate(
                "options => axe.run({preload: false, resultTypes: ['violations'], ...options})", options
            )
            found += [f"{scheme} {v['id']}: {n['html'][:160]}" for v in result["violations"] for n in v["nodes"][:3]]
        return found

    return violations
