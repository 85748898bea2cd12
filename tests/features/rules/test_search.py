import pytest

from webapp.features.rules.search import find_rules
from webapp.games import GAMES
from webapp.texts.rulebook import rulebook


@pytest.mark.parametrize(
    ("game", "query", "rule"),
    [
        ("spit", "stuck", "stuck"),
        ("spit", "both stuck", "stuck"),
        ("spit", "king on ace", "wrap"),
        ("spit", "same pile", "slap"),
        ("spit", "salpping the same pile", "slap"),
        ("spit", "righ air aon", "wrap"),
        ("spit", "an aon chruach", "slap"),
        ("speed", "Both STUCK!", "stuck"),
        ("speed", "side piles ran out", "reshuffle"),
        ("go-fish", "I drew the card I asked for", "lucky"),
        ("go-fish", "stoc falamh", "empty-stock"),
    ],
)
def test_a_players_words_find_the_rule_first(read, game, query, rule):
    page = read(f"/en/{game}?q={query}")
    assert page.select_one("form[role=search] [name=q]")["value"] == query
    assert page.select_one("#found a")["href"] == f"#{game}-{rule}"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["gd", "en"])
def test_each_rule_is_found_by_its_own_question(game, lang):
    for rule in rulebook(game).rules:
        assert find_rules(game, rule.question[lang])[0].id == rule.id


@pytest.mark.parametrize("query", ["<b>zebra", "???"])
def test_a_search_that_finds_nothing_says_so(read, query):
    found = read(f"/en/spit?q={query}").select_one("#found")
    assert found.text.strip() == f"Nothing matches “{query}”."


@pytest.mark.parametrize("game", GAMES)
def test_the_contents_list_every_rule_and_the_disputes_a_few(read, game):
    page = read(f"/gd/{game}")
    anchors = [f"#{rule['id']}" for rule in page.select(".rules .rule[id]")]
    assert [link["href"] for link in page.select("#contents a")] == anchors
    disputes = [link["href"] for link in page.select("#disputes a")]
    assert 3 <= len(disputes) <= 7 and set(disputes) <= set(anchors)
