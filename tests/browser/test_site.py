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
    "/crazy-eights/play?deal=91",
    "/cheat/play?deal=5&step=85",
    "/catch-the-ten/55/9",
    "/puzzle",
    "/puzzle?level=type&size=large",
    "/learn",
]


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize(
    ("lang", "scheme", "phone"), [("gd", "dark", True), ("en", "light", False)]
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, axe, path, lang, scheme, phone):
    page = visit(f"/{lang}{path}", phone=phone, color_scheme=scheme)
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("phone", [True, False])
def test_the_header_is_easy_to_tap(visit, phone):
    page = visit("/gd/about", phone=phone, js=False)
    if phone:
        page.click(".masthead summary")
    links = page.locator(".masthead a:visible:not(.skip)").all()
    assert len(links) > 5
    assert min(link.bounding_box()["height"] for link in links) >= 44
