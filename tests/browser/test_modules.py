"""A module that only another module names would be fetched late, one round trip after it."""

from urllib.parse import urlsplit

from webapp.games import GAMES

FETCHED = """() => performance.getEntriesByType("resource").map((entry) => entry.name)"""


def page_addresses(app):
    """Every address that takes no more than a language and a game."""
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments in ({"lang"}, {"lang", "game"}):
            for game in GAMES if "game" in rule.arguments else [None]:
                yield app.url_map.bind("").build(rule.endpoint, {"lang": "en", "game": game})


def test_no_page_fetches_a_module_that_its_html_does_not_name(app, client, visit):
    page, with_imports = visit("/en/"), 0
    for address in page_addresses(app):
        answer = client.get(address)
        if (answer.status_code, answer.mimetype) != (200, "text/html"):
            continue
        html = page.goto(address).text()
        paths = [urlsplit(url).path for url in page.evaluate(FETCHED)]
        modules = [path for path in paths if path.endswith(".js")]
        assert [path for path in modules if f'"{path}"' not in html] == [], address
        with_imports += any(path.endswith("/patch.js") for path in modules)
    assert with_imports >= len(GAMES)
