"""Wherever a line of text is typed, it is published as typed, or one message at that line gives the line put right."""

import re

import pytest

from hardpoint.pipeline import compile_project

TEXTS = r"""
*Slow* crews act last.
**Bold** move
*
* first
&c. covers rope
& then some
!Important rule
!! Danger
! careful
![[Cover]]
[[Cover]]
[[Cover]] helps
[[Cover]] or [[Cover]]
[[Cover|a wall]]
See [[Cover]] now
[Fire] burns things
[Fire]
[Fire] or [Ice]
[a link](https://example.org)
{rating} damage
{rating}
Takes {rating} damage
@home
`code` first
%50 of the time
50% of the time
> 10 damage
>10 damage
>= 3 hits
| or so
- 2 to hit
-2 to hit
? unknown
?
Why?
: colon first
, and then
] closed
= equal
~
null
<<
#1 fan
#hashtag
Seal hatch #3 first
Roll the # of dice
Paint it #ff0000
Join #general today
Use C# here
When struck: fall
When struck: fall. Then: rise
Choose one:
Ratio 2:1 holds
Note: see https://example.org/a
Stop, then drift
Stop, drop, and roll
Stop, then: drift
Pay 3,000 crowns
1,000
"Run" he said
"Run," he said, "now"
'Tis the season
'Twas Bob's idea
Bob's 6" gun
“Run” he said
“Note: run”
A \ B
Tab	inside
--- a break
... and so on
""".strip().split("\n")

PLACES = {
    "field": ("rules:\n  - name: A\n    text: %s\n    tags: [x]\n", lambda entry: entry.text),
    "row": ("tables:\n  - name: A\n    rows:\n      - %s\n      - Last\n", lambda entry: entry.table.rows[0].text),
    "tag": ("rules:\n  - name: A\n    tags:\n      - %s\n", lambda entry: entry.tags[0]),
    "braces": ("rules:\n  - {name: A, text: %s, tags: [x]}\n", lambda entry: entry.text),
    "range": ("tables:\n  - name: A\n    roll: d2\n    rows:\n      1-2: %s\n", lambda entry: entry.table.rows[0].text),
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("text", TEXTS)
def test_text_is_published_or_its_line_is_put_right(project, place, text):
    form, read = PLACES[place]
    lines = (form % text).split("\n")
    number = form[: form.index("%s")].count("\n")
    demo = project({"content/demo/a.yaml": form % text, "content/demo/b.yaml": "rules: [{name: Cover}]"})
    edition, problems = compile_project(demo.root)
    if problems:
        assert [problem.span.line for problem in problems] == [number + 1], problems
        assert "in quotes" in (problems[0].hint or ""), problems
        if not (better := re.fullmatch(r"put it in quotes: (.*?)(?: \(for .*\))?", problems[0].hint)):
            return
        lines[number] = re.match(" *", lines[number])[0] + better[1]
        demo.write({"content/demo/a.yaml": "\n".join(lines)})
        edition, problems = compile_project(demo.root)
        assert not problems, better[1]
    assert read(next(entry for entry in edition.entries.values() if entry.name == "A")) == text
