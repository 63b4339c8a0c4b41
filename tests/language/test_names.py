import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardpoint.language.names import closest, file_stem, fold, is_id, slug

names = st.text("aAéÉøłßİıЙйяΣςά霧がकि한 -_'’/.+2²Ⅳ😀\u0301\u200b\u00a0", max_size=12)


@given(names)
def test_a_slug_is_an_id_or_empty(name):
    assert slug(name) == "" or is_id(slug(name))


@given(names)
def test_a_slug_is_its_own_slug(name):
    assert slug(slug(name)) == slug(name)


@given(names)
def test_how_accents_are_stored_makes_no_difference(name):
    composed, decomposed = (unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
    assert (slug(composed), fold(composed)) == (slug(decomposed), fold(decomposed))


@given(
    st.sets(
        st.sampled_from(["con", "aux", "index", "a", "霧" * 40, "x" * 100]).flatmap(
            lambda start: st.text("ab1", max_size=2).map(start.__add__)
        ),
        max_size=8,
    )
)
def test_different_ids_get_different_short_file_names(ids):
    stems = {file_stem(id_) for id_ in ids}
    assert len(stems) == len(ids)
    assert all(len(stem.encode()) <= 100 and stem not in ("con", "aux", "index") for stem in stems)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Épée d’Or", "epee-dor"),
        ("Łódź", "lodz"),
        ("Йод", "йод"),
        ("がん", "がん"),
        ("Mk. II/B", "mk-ii-b"),
        ("?!", ""),
    ],
)
def test_slugs(name, expected):
    assert slug(name) == expected


@pytest.mark.parametrize(
    ("typed", "meant"), [("Jets Jump", "Jump Jets"), ("Jets", "Jump Jets"), ("lisence", "license"), ("zzz", None)]
)
def test_suggestions(typed, meant):
    assert closest(typed, ["Jump Jets", "license", "Cover"]) == meant
