import pytest

from tests.editions import edited
from webapp.cards.pack import PACK
from webapp.texts.card_names import accepted_names, card_name, with_card_names
from webapp.texts.edition import CONTENT, edition
from webapp.texts.files import read_text
from webapp.texts.numbers import say_number
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.sounds import spellings_in


def test_the_lexicon_is_large_and_no_topic_is_empty():
    assert len(lexicon()) >= 200
    assert all(lexicon().in_topic(topic) for topic in lexicon().topics)


@pytest.mark.parametrize(
    ("word_id", "other"), [("spades", "speur"), ("clubs", "club"), ("queen", "bànrigh")]
)
def test_alternatives_are_accepted(word_id, other):
    assert other in lexicon()[word_id].answers


def test_cards_are_named():
    assert card_name("7H") == Sentence("seachd nan cridheachan", "seven of hearts")
    assert len({card_name(card).gd for card in PACK}) == 52
    assert "bànrigh nan speuran" in accepted_names("QS")
    filled = with_card_names(Sentence("Cuir {AS}.", "Put the {AS}."))
    assert filled == Sentence("Cuir aon nan spaidean.", "Put the ace of spades.")


@pytest.mark.parametrize(
    ("pattern", "name"),
    [
        ("{rank} de {suit}", "seachd de daoimeanan"),
        ("{rank} {suit.singular}", "seachd daoimean"),
        ("{rank} {suit.genitive}", "seachd daoimein"),
    ],
)
def test_one_edit_renames_every_card(pattern, name):
    with edited("content/cards.toml", "{rank} nan {suit}", pattern).in_use():
        assert card_name("7D").gd == name


def test_no_content_file_spells_a_card_out():
    text = "".join(read_text(path) for path in edition().under(CONTENT, ".toml")).lower()
    assert [card for card in PACK if card_name(card).gd in text] == []


@pytest.mark.parametrize(
    ("digits", "noun", "said"),
    [
        ("2", "", "a dhà"),
        ("12", "", "a dhà dheug"),
        ("12", "chairt", "dà chairt dheug"),
        ("15", "cairtean", "còig cairtean deug"),
        ("26", "cairt", "fichead agus a sia"),
        ("208", "", "dà cheud agus a h-ochd"),
        ("1000", "", ""),
    ],
)
def test_numbers_are_said(digits, noun, said):
    assert say_number(digits, noun) == said


def test_a_word_shows_only_the_spellings_that_it_has():
    found = {one.sound.id: one.places for one in spellings_in("cridhe")}
    assert found == {"dh-and-gh": {3, 4}}
    assert [one.sound.id for one in spellings_in("seachd")] == ["broad-and-slender", "ch"]
