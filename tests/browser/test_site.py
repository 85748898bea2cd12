import pytest

PAGES = [
    "/",
    "/about",
    "/nowhere",
    "/spit/play?deal=402&step=5",
    "/speed/play?pace=slow",
    "/spit",
    "/speed/2777/4?guess=on&hand=hidden",
    "/spit/402/42?text=gd&size=large",
]


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize(
    ("lang", "scheme", "phone"), [("gd", "dark", True), ("en", "light", False)]
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, axe, path, lang, scheme, phone):
    page = visit(f"/{lang}{path}", phone=phone, color_scheme=scheme)
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
