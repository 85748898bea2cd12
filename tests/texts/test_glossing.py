import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.gaelic.words import find_words
from webapp.texts.checking.faults import glossed_passages
from webapp.texts.glossing.glosser import gloss, gloss_faults, glosser
from webapp.texts.sentence import Sentence


def gloss_of(word, gaelic, **senses):
    return next(found for found in gloss(Sentence(gaelic, "", senses)) if found.text == word)


def test_every_word_of_the_rules_and_the_narration_is_in_one_gloss():
    passages = list(glossed_passages())
    assert len(passages) > 100
    for sentence, _, _ in passages:
        glosses = gloss(sentence)
        inside = [word.text for found in glosses for word in find_words(found.text)]
        assert inside == [word.text for word in find_words(sentence.gd)]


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
        ("Thug Màiri dà chairt.", "Thug", "give"),
        ("Cluich gu math.", "gu math", "well"),
        ("Tha e gu math doirbh.", "gu math", "quite"),
        ("Cluich gu slaodach.", "gu", "gu-adverb"),
        ("Gluais cairt gu àite falamh.", "gu", "to"),
        ("Tha e air buannachadh.", "air", "air-perfect"),
        ("Tha na cairtean air an cluich.", "an", "an-their"),
        ("Tha an geama air a chluich.", "air", "air-done"),
        ("Cuir cairt air.", "air", "on-him"),
        ("Cuir i air do chairt.", "air", "on"),
        ("anns an àite sin", "àite", "space"),
        ("Dèan ceithir stuic an àite còig.", "an àite", "instead-of"),
        ("aig an toiseach", "toiseach", "beginning"),
        ("Cuir rìgh air an aon.", "aon", "ace"),
        ("Tog an aon chairt.", "an aon", "the-same"),
        ("Tog cairt, is cluich i.", "is", "is-and"),
        ("rìgh is banrigh", "is", "is-and"),
        ("Is math sin.", "Is", "is-copula"),
        ("Tha rìgh agam ach chan eil banrigh agam.", "ach", "but"),
        ("Chan eil ach rìgh agam.", "ach", "only"),
        ("Chluich Calum a chairt.", "a", "a-his"),
        ("gun do chluich e", "gun", "gun-that"),
        ("gun chairt", "gun", "without"),
        ("Nach cluich thu?", "Nach", "nach-question"),
        ("A Chaluim, a bheil seachd agad?", "A Chaluim", "calum"),
        ("A Chaluim, a bheil seachd agad?", "seachd", "seven-card"),
        ("A bheil aon agad?", "aon", "ace"),
        ("Tha. Seo dhut.", "Tha", "yes-tha"),
        ("Tha. Seo dhut.", "Seo dhut", "here-you-are"),
        ("Tha seo dhut.", "Tha", "be"),
        ("Tha seo dhut.", "seo", "this"),
        ("Chan eil. Tarraing cairt!", "Chan eil", "no-chan-eil"),
        ("Chan eil sin fìor.", "Chan eil", "is-not"),
    ],
)
def test_a_word_gets_the_sense_that_it_has_there(pinned, gaelic, word, word_id):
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
        ("le aon chruaich", "chruaich", "dative lenited", "le aon", "article-after-prepositions"),
        ("bho gach cruaich", "cruaich", "dative", "bho gach", "article-after-prepositions"),
        ("air an t-sreath", "t-sreath", "prefixed", "air an", "article-after-prepositions"),
        ("dà chruaich", "chruaich", "dative lenited", "dà", "counting"),
        ("Amas a' gheama", "gheama", "genitive lenited", "a'", "genitive"),
        ("airson a' gheama", "gheama", "genitive lenited", "a'", "genitive"),
        ("deireadh na cuairte", "cuairte", "genitive", "na", "genitive"),
        ("air mullach gach stuic", "stuic", "genitive", "air mullach gach", "genitive"),
        ("grunn chuairtean", "chuairtean", "plural lenited", "grunn", "genitive"),
        ("do Chalum", "Chalum", "lenited", "do", "lenition"),
        ("Chan fhaigh thu cuidhteas cairt.", "cuidhteas", "rest", "", ""),
        ("Thug Calum car air cairt.", "car air", "rest", "", ""),
        ("Halò, a Mhòrag!", "a Mhòrag", "vocative", "", "calling-by-name"),
        ("A bheil rìgh agad?", "A bheil", "", "", "questions-and-answers"),
        ("Tha.", "Tha", "", "", "questions-and-answers"),
    ],
)
def test_a_gloss_says_why_the_word_looks_as_it_does(pinned, gaelic, word, labels, after, note):
    found = gloss_of(word, gaelic)
    assert (" ".join(found.reading.labels), *found.reason) == (labels, after, note)


@pytest.mark.parametrize(
    ("gaelic", "word"),
    [("Tha rìgh agam, is banrigh.", "is"), ("Tha mi air cairt a chluich.", "air")],
)
def test_what_is_not_sure_is_left_open(pinned, gaelic, word):
    assert len(gloss_of(word, gaelic).readings) > 1
    assert f'"{word}" is ambiguous' in next(gloss_faults(Sentence(gaelic, "")))


def test_a_note_keeps_a_set_phrase_whole(pinned):
    found = gloss(Sentence("air an àite", "", {"an àite": "instead-of"}))
    assert found[-1].reading.entry.id == "instead-of"


def test_an_open_word_is_reported_until_a_note_settles_it(pinned):
    assert gloss_of("Roinn", "Roinn iad.").reading is None
    assert "deal+command, deal+past" in next(gloss_faults(Sentence("Roinn iad.", "")))
    assert gloss_of("Roinn", "Roinn iad.", roinn="past").reading.form == "past"
    assert "unglossed" in next(gloss_faults(Sentence("Roinn iad.", "", {"roinn": "noun"})))


def test_a_note_can_pick_out_one_use_of_a_word(pinned):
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
