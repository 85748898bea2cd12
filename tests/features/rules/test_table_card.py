import pytest

from tests.editions import edited
from webapp.features.studio.validation import find_faults, serving_faults
from webapp.games import GAMES
from webapp.texts.card_names import card_names
from webapp.texts.edition import shipped_edition
from webapp.texts.rulebook import rulebook
from webapp.texts.table_card import TABLE_CARD, table_cards
from webapp.texts.vocabulary.lexicon import lexicon

MOMENTS = ["starting", "your-turn", "stuck", "disagreeing", "finishing"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["gd", "en"])
def test_a_card_has_the_deal_the_pictures_the_ranks_and_what_to_say(read, game, lang):
    page, card = read(f"/{lang}/{game}/table"), table_cards()[game]
    assert card.deal[0][lang] in page.select_one(".deal").text
    assert len(page.select(".how-to-play li")) == 3
    assert [one.text for one in page.select(".ranks b")] == [
        entry.gd for entry in card_names().ranks.values()
    ]
    assert [one["id"] for one in page.select(".moments section")] == MOMENTS
    assert [one.text for one in page.select(".to-say b")] == [one.gd for one in card.phrases]
    assert all(one.select_one(".respelling").text for one in page.select(".ranks li, .to-say li"))


def test_a_card_for_pairs_with_a_small_pack_says_so_throughout(read):
    page = read("/en/go-fish/table?set=2&ranks=6&players=4")
    assert "Pairs" in page.h1.text
    deal = page.select_one(".deal p").text.strip()
    assert deal.startswith("Use only these ranks")
    assert deal.endswith("face down. A set has two cards of the same rank.")
    assert len(page.select(".how-to-play li")[2].select(".card")) == 2
    assert [one.text for one in page.select(".ranks .index")] == list("A23456")
    said = [one.text for one in page.select("#your-turn .to-say b")]
    assert [one for one in said if "agam" in one] == [lexicon()["i-have-a-pair"].gd]


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("spit/table?stocks=4", "You have 16 cards left"),
        ("spit/table?pile=choose", "choose the smaller pile"),
        ("spit/table?colours=alternate", "you must play a red card"),
        ("speed/table?side=5", "Each player gets 20 cards"),
        ("speed/table?colours=alternate", "red and black in turn"),
    ],
)
def test_a_card_tells_of_its_variation(read, address, told):
    assert told in read(f"/en/{address}").main.text


def test_a_game_that_does_not_exist_has_no_card(read):
    assert "“snap”" in read("/en/snap/table", 404).text


def test_a_game_with_no_table_of_its_own_gets_its_dealing_rule_and_the_common_phrases():
    common = shipped_edition().files[TABLE_CARD].partition(b"[game.")[0]
    with shipped_edition().with_files({TABLE_CARD: common}).in_use():
        for game, card in table_cards().items():
            assert card.deal in [list(rule.sentences) for rule in rulebook(game).rules]
            assert all(moment.phrases for moment in card.moments)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"shall-we-play"', '"shall-we-dance"', "shall-we-dance"),
        ('"shall-we-play"', '"teacher"', "teacher"),
        ('deal = ["', 'deal = ["no-such", "', "no-such"),
        ('["two-in-a-set"]', '["three-in-a-set"]', "three-in-a-set"),
        ("{ four-in-a-set =", "{ five-in-a-set =", "five-in-a-set"),
        ("do.stuck", "do.lost", "lost"),
        ("[game.", "[game.snap]\n[game.", "snap"),
    ],
)
def test_the_site_does_not_start_on_a_broken_id(old, new, named):
    (fault,) = serving_faults(edited(TABLE_CARD, old, new))
    assert fault.path == TABLE_CARD and f'"{named}"' in fault.fault


@pytest.mark.slow
def test_the_check_finds_a_phrase_with_no_respelling():
    entry = next(iter(table_cards().values())).phrases[0]
    changed = edited(lexicon().path_of(entry), f'gd = "{entry.gd}"', 'gd = "uinneagan"')
    assert any('"uinneagan" has no respelling' in fault.fault for fault in find_faults(changed))
