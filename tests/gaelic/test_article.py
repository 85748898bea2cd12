import pytest

from webapp.gaelic.article import plural_with_article, with_article, without_article


@pytest.mark.parametrize(
    ("noun", "feminine", "definite"),
    [
        ("rìgh", False, "an rìgh"),
        ("balach", False, "am balach"),
        ("facal", False, "am facal"),
        ("aon", False, "an t-aon"),
        ("stoc", False, "an stoc"),
        ("cruach", True, "a' chruach"),
        ("farpais", True, "an fharpais"),
        ("sreath", True, "an t-sreath"),
        ("spaid", True, "an spaid"),
        ("dòigh", True, "an dòigh"),
        ("inbhe", True, "an inbhe"),
    ],
)
def test_the_article_goes_on_and_comes_off(noun, feminine, definite):
    assert with_article(noun, feminine) == definite
    assert without_article(definite) == noun
    assert without_article(noun) == ""


def test_the_plural_article_parts_two_vowels():
    assert plural_with_article("cairtean") == "na cairtean"
    assert plural_with_article("inbhean") == "na h-inbhean"
