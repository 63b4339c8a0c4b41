from html import unescape

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hardpoint.present import markdown

PIECES = [*"ab1 .,:;!?&>\"'()]#+-=/é×\u00a0\u2003\u3000", "\n", "\n\n", "&amp;", "1.", "2)", "d6", "http://a.b"]
PIECES += [*"*_`~|[<\\", "**", "```", "* ", "\n\n"]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map(lambda pieces: "".join(pieces).strip())


@settings(max_examples=1000)
@given(texts)
@example("a\n\n\nb")
def test_the_quick_way_for_paragraphs_agrees_with_the_parser(text):
    assert markdown.render([text], str) == markdown.with_dice_between_tags(markdown.parsed(text, inline=False))


operands = st.sampled_from(["2", "10", "rank", "HD", "(a+b)", "x"])


@given(st.lists(st.builds("{}{}{}".format, operands, st.sampled_from(["*", " * "]), operands), min_size=1, max_size=3))
def test_products_keep_their_signs(products):
    text = " or ".join(products)
    assert unescape(markdown.render([text], str, inline=True)) == text


def test_emphasis_needs_no_space_beside_wide_punctuation():
    html = markdown.render(["これは**「強い」**です。**注意：**次"], str, inline=True)
    assert html == "これは<strong>「強い」</strong>です。<strong>注意：</strong>次"
