import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.gaelic.words import find_words
from webapp.texts.checking.faults import glossed_passages
from webapp.texts.glossing.glosser import gloss, gloss_faults, glosser
from webapp.texts.sentence import Sentence


def gloss_of(word, gaelic, **senses):
    return next(found for found in gloss(Sentence(gaelic, "", senses)) if found.text == word)


def test_every_word_of_the_rules_and_the_narration_has_one_gloss():
    passages = list(glossed_passages())
    assert len(passages) > 1000
    for sentence, _, _ in passages:
        glosses = gloss(sentence)
        assert all(found.reading or found.said for found in glosses), sentence.gd
        inside = [word.text for found in glosses for word in find_words(found.text)]
        assert inside == [word.text for word in find_words(sentence.gd)]


def test_every_lenition_in_them_is_given_a_cause():
    for sentence, _, _ in glossed_passages():
        for found in gloss(sentence):
            if found.reading and found.reading.mutation:
                assert found.reason.after, (found.text, sentence.gd)


@pytest.mark.parametrize(
    ("gaelic", "word", "word_id"),
    [
        ("a' chairt a bhuail thu", "a", "a-relative"),
        ("Faodaidh tu cairt a chluich.", "a", "a-infinitive"),
        ("Tha cairt air a cluich.", "a", "a-her"),
        ("Tog a' chairt.", "a'", "a-article"),
        ("Amas a' gheama", "a'", "a-of-the"),
        ("Tha mi a' cluich.", "a'", "a-progressive"),
        ("Tog na cairtean.", "na", "na-article"),
        ("deireadh na cuairte", "na", "na-of-the"),
        ("nas lugha na 15 cairtean", "na", "na-than"),
        ("Na gluais cairt.", "Na", "na-negative"),
        ("An cluich thu?", "An", "an-question"),
        ("mullach an stuic", "an", "an-of-the"),
        ("Cuir aon nan spaidean air.", "aon", "ace"),
        ("Tog aon chairt.", "aon", "one"),
        ("Tha cairt agad.", "agad", "agad-have"),
        ("Tog na cairtean agad.", "agad", "agad-your"),
        ("Thoir car air cairt sa mheadhan.", "Thoir car air", "turn-over"),
        ("Thoir car air cairt sa mheadhan.", "sa mheadhan", "in-the-middle"),
        ("Thug Calum car air cairt.", "Thug", "turn-over"),
        ("Thug Calum car air cairt.", "car air", "turn-over"),
    ],
)
def test_a_word_gets_the_sense_that_it_has_there(gaelic, word, word_id):
    assert gloss_of(word, gaelic).reading.entry.id == word_id


@pytest.mark.parametrize(
    ("gaelic", "word", "labels", "after", "note"),
    [
        ("air a' chruaich", "chruaich", "dative lenited", "air a'", "article-after-prepositions"),
        ("Thoir car air a' chairt", "chairt", "lenited", "air a'", "article-after-prepositions"),
        ("air an taobh chlì", "chlì", "lenited", "air an taobh", "article-after-prepositions"),
        ("cairt dhearg", "dhearg", "lenited", "cairt", "lenition"),
        ("12 chairt", "chairt", "lenited", "12", "counting"),
        ("Dh’èigh iad", "Dh’èigh", "past", "", "commands-and-the-past"),
        ("Cha bhuail thu", "bhuail", "dependent lenited", "Cha", "lenition"),
        ("còig stuic", "stuic", "plural", "còig", "counting"),
        ("gach stuic", "stuic", "genitive", "", "genitive"),
    ],
)
def test_a_gloss_says_why_the_word_looks_as_it_does(gaelic, word, labels, after, note):
    found = gloss_of(word, gaelic)
    assert (" ".join(found.reading.labels), *found.reason) == (labels, after, note)


def test_an_open_word_is_reported_until_a_note_settles_it():
    assert gloss_of("Roinn", "Roinn iad.").reading is None
    assert "deal+command, deal+past" in next(gloss_faults(Sentence("Roinn iad.", "")))
    assert gloss_of("Roinn", "Roinn iad.", roinn="past").reading.form == "past"
    assert "unglossed" in next(gloss_faults(Sentence("Roinn iad.", "", {"roinn": "noun"})))


def test_a_note_can_pick_out_one_use_of_a_word():
    sentence = Sentence("dath dearg, dath", "", {"dath": "suit", "dath dearg": "colour"})
    assert [found.reading.entry.id for found in gloss(sentence)] == ["colour", "red", "suit"]


@given(st.data())
def test_any_run_of_words_is_glossed_in_order_without_overlap(data):
    pieces = st.sampled_from(
        [*sorted(glosser().matcher.by_first_word), ",", "12", "car air", "xyz"]
    )
    text = " ".join(data.draw(st.lists(pieces, max_size=12)))
    edges = [edge for found in gloss(Sentence(text, "")) for edge in (found.start, found.end)]
    assert edges == sorted(edges)
