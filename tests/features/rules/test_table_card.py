import pytest

from tests.editions import edited
from tests.positions import EVERY_OPTION_SET, named
from webapp.features.studio.validation import find_faults, serving_faults
from webapp.games import GAMES
from webapp.texts.rulebook import path_of
from webapp.texts.table_card import TABLE_CARD, table_card, table_cards
from webapp.texts.vocabulary.lexicon import lexicon


def texts(page, selector):
    return [one.text for one in page.select(selector)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("query", ["en/{}/table", "gd/{}/table?text=both"])
def test_a_card_leads_with_every_turns_phrases_then_the_turn_the_end_and_the_rest(
    read, game, query
):
    page, card = read("/" + query.format(game)), table_cards()[game]
    parts = [one["id"] for one in page.select(".table-card :is(div, section)[id]")]
    assert parts[:5] == ["every-turn", "turn", "end", "deal", "starting"]
    assert texts(page, ".to-say b") == [one.gd for one in card.phrases]
    assert texts(page, ".to-say .meaning") == [one.en for one in card.phrases]
    assert len(page.select(".ranks li")) == {"crazy-eights": 13 + 4}.get(game, 13)
    assert all(one.select_one(".respelling").text for one in page.select(".ranks li, .to-say li"))


@pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
def test_every_card_says_how_to_deal_and_who_wins(options):
    card = table_card(options)
    deal, end = (
        " ".join(s.en for one in part for s in one.sentences) for part in (card.deal, card.end)
    )
    assert "Shuffle the pack." in deal and "win" in end


def test_a_card_for_pairs_with_a_small_pack_says_so_throughout(read):
    page = read("/en/go-fish/table?set=2&ranks=6&players=4")
    assert "Pairs" in page.h1.text
    deal = page.select_one("#deal").text
    assert "Use only these ranks" in deal and "A set has two cards of the same rank." in deal
    assert texts(page, ".ranks .index") == list("A23456")
    assert texts(page, "#every-turn b")[-2:] == ["Fhuair mi còig!", "Tha paidhir agam!"]
    assert [one["name"] for one in page.select("form [checked]")] == ["players", "set", "ranks"]


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("go-fish/table", "Then ask again."),
        ("spit/table", "the ace is between the king and the two"),
        ("spit/table", "Dealing again"),
        ("spit/table?stocks=4", "You have 16 cards left"),
        ("spit/table?pile=choose", "choose"),
        ("spit/table?colours=alternate", "you must play a red card"),
        ("speed/table?side=5", "Each player gets 20 cards"),
        ("speed/table?colours=alternate", "you must play a red card"),
    ],
)
def test_a_card_has_the_rules_of_its_own_variation(read, address, told):
    assert told in read(f"/en/{address}").select_one(".card-rules").text


def test_a_game_that_does_not_exist_has_no_card(read):
    assert "“snap”" in read("/en/snap/table", 404).text


@pytest.mark.parametrize(
    ("path", "old", "new", "named"),
    [
        (TABLE_CARD, '"shall-we-play"', '"shall-we-dance"', "shall-we-dance"),
        (TABLE_CARD, '"shall-we-play"', '"teacher"', "teacher"),
        (path_of("go-fish"), 'deal = ["', 'deal = ["no-such", "', "no-such"),
        (path_of("go-fish"), '["two-in-a-set"]', '["three-in-a-set"]', "three-in-a-set"),
        (path_of("go-fish"), "instead.four-in-a-set", "instead.five-in-a-set", "five-in-a-set"),
        (path_of("spit"), "say.starting", "say.lost", "lost"),
    ],
)
def test_the_site_does_not_start_on_a_broken_id(path, old, new, named):
    (fault,) = serving_faults(edited(path, old, new))
    assert fault.path == path and f'"{named}"' in fault.fault


@pytest.mark.slow
def test_the_check_finds_a_phrase_with_no_respelling():
    entry = lexicon()["here-you-are"]
    changed = edited(lexicon().path_of(entry), f'gd = "{entry.gd}"', 'gd = "uinneagan"')
    assert any('"uinneagan" has no respelling' in fault.fault for fault in find_faults(changed))
