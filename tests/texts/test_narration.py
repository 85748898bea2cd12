import pytest

from tests.positions import EVERY_OPTION_SET, apply, demonstrate, named, position
from webapp.cards.position import Move
from webapp.games import GAMES
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import catalogue_paths, english_of, read_po, say
from webapp.texts.wording import translate


def narrate(step, reader):
    return [translate(line) for line in GAMES[step.position.options.game].tell(step, reader)]


def told(step, lang, reader=None):
    return " ".join(sentence[lang] for sentence in narrate(step, reader))


def test_a_play_names_the_player_the_card_and_the_pile():
    before = position("spit", centre1="8S", centre2="6S", a_stock1="7H", b_stock1="2D")
    step = apply(before, Move("play", "a", "a.stock1", "centre2"))
    assert (
        told(step, "gd")
        == say(
            "%(name)s played the %(card)s on the right pile.", name="Mòrag", card=card_name("7H")
        ).gd
    )
    assert told(step, "en") == "Mòrag played the seven of hearts on the right pile."
    assert told(step, "en", reader="a").startswith("You played the seven")


@pytest.mark.parametrize(
    ("count", "form"), [(1, 0), (11, 0), (2, 1), (12, 1), (3, 2), (19, 2), (20, 3)]
)
def test_a_count_takes_its_own_form(count, form):
    before = position("spit", centre1="8S " * count, centre2="6S", b_stock1="2D", a_spit="2h")
    step = apply(before, Move("collect", "a", "centre1"))
    took = next(
        message
        for path in catalogue_paths()
        for message in read_po(path)
        if english_of(message) == "%(name)s took %(num)s card."
    )
    assert took.string[form] % {"name": "Mòrag", "num": count} in told(step, "gd")
    assert f"Mòrag took {count} card{'s' if count > 1 else ''}." in told(step, "en")


@pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
def test_every_step_is_told_in_whole_sentences(options):
    for step in demonstrate(options, 47):
        for reader in (None, "a"):
            assert "aig thu" not in told(step, "gd", reader)
            for sentence in narrate(step, reader):
                assert sentence.gd != sentence.en
                for words in (sentence.gd, sentence.en):
                    assert words[-1] in ".!?”" and "%" not in words and not words[0].islower()
