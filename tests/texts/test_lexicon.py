import pytest

from tests.editions import edited
from tests.texts.pinned import pinned_edition
from webapp.cards.pack import PACK
from webapp.texts.card_names import accepted_names, card_name
from webapp.texts.edition import CONTENT, edition
from webapp.texts.files import read_text
from webapp.texts.numbers import say_number
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.sounds import spellings_in


def test_the_lexicon_is_large_and_no_topic_is_empty():
    assert len(lexicon()) >= 200
    assert all(lexicon().in_topic(topic) for topic in lexicon().topics)


@pytest.mark.parametrize(
    ("word_id", "other"), [("spades", "speur"), ("clubs", "club"), ("queen", "bànrigh")]
)
def test_alternatives_are_accepted(pinned, word_id, other):
    assert other in lexicon()[word_id].answers


def test_cards_are_named(pinned):
    assert card_name("7H") == Sentence("seachd nan cridheachan", "seven of hearts")
    assert len({card_name(card).gd for card in PACK}) == 52
    assert "bànrigh nan speuran" in accepted_names("QS")
    filled = fill_slots(Sentence("Cuir {AS}.", "Put the {AS}."))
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
    changed = edited("content/cards.toml", "{rank} nan {suit}", pattern, edition=pinned_edition())
    with changed.in_use():
        assert card_name("7D").gd == name


def test_no_content_file_spells_a_card_out(pinned):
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
def test_numbers_are_said(pinned, digits, noun, said):
    assert say_number(digits, noun) == said


def test_a_word_shows_only_the_spellings_that_it_has():
    found = {one.sound.id: one.places for one in spellings_in("cridhe")}
    assert found == {"dh-and-gh": {3, 4}}
    assert [one.sound.id for one in spellings_in("seachd")] == ["broad-and-slender", "ch"]


def test_an_english_name_is_not_read_as_gaelic(pinned):
    assert spellings_in("Spit") == spellings_in("Go Fish") == []
    assert all(max(one.places) < len("cairtean") for one in spellings_in("cairtean Spit"))


def test_aoi_is_not_called_one_long_vowel():
    assert [one.sound.id for one in spellings_in("daoimean")] == ["aoi"]
    assert [one.sound.id for one in spellings_in("aon")] == ["ao"]


@pytest.mark.parametrize("word_id", ["morag", "calum", "mairi", "seumas"])
def test_every_player_can_be_called_by_name(word_id):
    assert lexicon()[word_id].forms["vocative"]


@pytest.mark.parametrize("word_id", ["king", "queen"])
def test_the_king_and_queen_are_seen_as_cards(word_id):
    assert lexicon()[word_id].seen_in_card_play and "mac-talla" in lexicon()[word_id].sources
