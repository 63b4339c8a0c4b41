import http.client
import json
import re
import shutil
import signal
import subprocess
import sys

import pytest

RULES = "content/demo/rules.yaml"
PAGE = "/demo/rule/wait.html"


def rules(text):
    return f"rules:\n  - name: Wait\n    text: {text}\n"


class Served:
    def __init__(self, project, *args):
        command = [sys.executable, "-m", "hardpoint", "serve", "--port", "0", *args]
        self.project = project
        self.process = subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])

    def request(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        return connection.getresponse()

    def page(self, path=PAGE):
        return self.request(path).read().decode()

    def save(self, name, text):
        """By renaming, as many editors do, so that no rebuild can meet the file while it is empty."""
        path = self.project.root / name
        (draft := path.with_name(".draft.tmp")).write_text(text, "utf-8")
        draft.replace(path)

    def until(self, holds):
        """Follows the news until the state is as wanted."""
        with self.request("/.hardpoint/news") as news:
            states = (json.loads(line[5:]) for line in news if line.startswith(b"data:"))
            assert any(holds(state) for state, _ in zip(states, range(8), strict=False))


@pytest.fixture
def serve(project):
    running = []
    yield lambda files, *args: running.append(Served(project(files), *args)) or running[-1]
    for served in running:
        served.process.send_signal(signal.SIGINT)
        served.process.communicate(timeout=60)
        assert served.process.returncode == 0


def test_it_survives_what_editors_and_authors_do(serve):
    served = serve({RULES: rules("First.")})
    root, write = served.project.root, served.project.write
    assert "First." in served.page()

    for text in ("Second.", "Third."):
        served.save(RULES, rules(text))
        served.until(lambda _, text=text: text in served.page())

    served.save(RULES, rules('"Half typed'))
    served.until(lambda state: state["stale"] and "never closed" in "".join(state["problems"]))
    assert "Third." in served.page()

    shutil.rmtree(root / "content")
    served.until(lambda state: "no-packs" in "".join(state["problems"]))
    write({"content/demo/pack.yaml": "name: Demo\n", RULES: rules("Back.")})
    served.until(lambda state: not state["problems"] and "Back." in served.page())

    write({"schemas/demo/kite.yaml": "properties: {lift: {type: integer, default: 77}}\n"})
    write({"content/demo/kites.yaml": "kites: [{name: Swallow}]\n"})
    served.until(lambda _: ">77<" in served.page("/demo/kite/swallow.html"))
    write({"site_templates/demo/kite.html": "<p>Lifts {{ fields.lift }}</p>"})
    served.until(lambda _: "Lifts 77" in served.page("/demo/kite/swallow.html"))
    served.save("site_templates/demo/kite.html", "{{ nothing }}")
    served.until(lambda state: "bad-template" in "".join(state["problems"]))
    assert "Lifts 77" in served.page("/demo/kite/swallow.html")
    assert not (root / "build").exists()


def test_it_starts_on_a_broken_project_and_follows_a_library(serve):
    served = serve({"hardpoint.yaml": "libraries: [../club]\npacks: [club]\n"})
    assert served.request("/").status == 404
    served.project.write(
        {"../club/content/club/pack.yaml": "name: Club\n", "../club/content/club/a.yaml": rules("One.")}
    )
    served.project.write({"hardpoint.yaml": "libraries: [../club]\npacks: club\n"})
    served.until(lambda state: not state["stale"])
    served.project.write({"../club/content/club/a.yaml": rules("Two.")})
    served.until(lambda _: "Two." in served.page("/club/rule/wait.html"))


def test_only_this_computers_own_pages_are_answered(serve):
    served = serve({RULES: rules("Public.\n    gm: Hidden.")}, "--gm")
    assert "Hidden." in served.page()
    assert served.request(PAGE, Host="rules.example").status == 403
    assert served.request(PAGE, Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="script").status == 403
    assert served.request("/../content/demo/rules.yaml").status == 404


def test_the_open_page_reloads_in_place_and_shows_problems(serve, visit):
    long = "|\n" + "".join(f"      Paragraph {n}.\n\n" for n in range(200))
    served = serve({RULES: rules(long)})
    page = visit(f"http://127.0.0.1:{served.port}{PAGE}")
    page.evaluate("scrollTo({top: 1500, behavior: 'instant'})")
    served.save(RULES, rules(long + "      See [[<b>Nowhere]]."))
    page.get_by_text('there is no entry called "<b>Nowhere"').wait_for()
    served.save(RULES, rules(long + "      The end."))
    page.get_by_text("The end.", exact=True).wait_for()
    page.wait_for_function("scrollY === 1500")
    assert page.locator("#hardpoint-problems").count() == 0
