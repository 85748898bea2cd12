# ruff: noqa: RUF001  (IPA)
import pytest

from tests.editions import edited
from tests.texts.pinned import pinned_edition
from webapp.cards.pack import PACK
from webapp.gaelic.respelling import Respeller
from webapp.texts.card_names import card_name
from webapp.texts.checking.respellings import unsaid_faults
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.respellings import (
    Origin,
    respelling_faults,
    respelling_of,
    scheme,
    unsaid_words,
)


def changed(name, old, new):
    return edited(f"content/{name}.toml", old, new, edition=pinned_edition()).in_use()


@pytest.mark.parametrize(
    ("ipa", "respelling"),
    [
        ("kʰɾʲiə", "KREE-uh"),
        ("pal̪ˠəx", "BAL-ukh"),
        ("b̥al̪ˠəx", "BAL-ukh"),
        ("ɯ̃ːn", "UUN"),
        ("ɣaː", "GHAA"),
        ("tʲʰɾʲiː", "TREEE"),
        ("tʲeç", "JEKH"),
        ("ʃɛxk", "SHEKHK"),
        ("kʰarˠʃtʲ", "KARSHT"),
        ("kʲʰehɪɾʲ", "KAY-hir"),
        ("kʲʰaːrˠ", "KYAAR"),
        ("kʰoːkʲ", "KOHHG"),
        ("t̪ɯɲə", "DUN-yuh"),
        ("t̪ʰahpə", "TAP-uh"),
        ("vɛhə", "VEH-huh"),
        ("ʃɔ", "SHAW"),
    ],
)
def test_the_table_turns_ipa_into_syllables(ipa, respelling):
    table = scheme()
    assert Respeller(table.vowels, table.consonants, table.ignored).respell(ipa) == respelling


@pytest.mark.parametrize(
    ("gaelic", "text", "origin"),
    [
        ("A Chaluim, a bheil seachd agad?", "uh KHAL-im, uh VEL SHEKHK AG-ud?", Origin.IPA),
        ("a bheil … agad?", "uh VEL … AG-ud?", Origin.IPA),
        ("Halò!", "ha-LOHH!", Origin.IPA),
        ("A’ CHAIRT", "uh KHARSHT", Origin.ESTIMATE),
        ("seachd nan cridheachan", "SHEKHK nun KREE-uh-khun", Origin.ESTIMATE),
        ("Chan eil.", "khan YAYL.", Origin.ESTIMATE),
    ],
)
def test_a_phrase_is_made_from_its_words_and_is_as_sure_as_the_least(pinned, gaelic, text, origin):
    assert respelling_of(gaelic) == (text, origin)


@pytest.mark.parametrize("gaelic", ["a bheil xyz agad?", "12 xyz", "", "?"])
def test_nothing_is_guessed(pinned, gaelic):
    assert respelling_of(gaelic) is None


@pytest.mark.parametrize(
    ("gaelic", "text"),
    [
        ("greas ort", "GRESS ORSHT"),
        ("cluich", "KLOOIKH"),
        ("banrigh", "BAOW-ree"),
        ("paidhir; tuigsinn; duilich; ciamar", "PA-yir; TOOK-shin; DOO-likh; KIM-ur"),
        ("chaill", "KHYLE"),
        ("leat, 's math, dhut", "LAT, SMA, GHOOT"),
        ("cò aig a tha an turas?", "koh eg uh han TOO-rus?"),
        ("Tha. Tha mi deiseil", "HA. ha mee JESH-al"),
        ("15 cairtean", "KOHHG KARSH-tun JEE-ug"),
    ],
)
def test_a_respelling_reads_rightly_by_english_habits(gaelic, text):
    assert respelling_of(gaelic).text == text


def test_all_that_is_read_out_has_a_respelling_and_the_check_names_what_has_none():
    assert list(unsaid_faults()) == []
    with edited("content/pronunciations.toml", '"stuic" =', '"xyz" =').in_use():
        assert {fault.fault.split()[0] for fault in unsaid_faults()} == {'"stuic"'}


def test_two_senses_of_a_spelling_may_sound_different(pinned):
    senses = (lexicon()["na-article"], lexicon()["na-negative"])
    assert [respelling_of(entry).text for entry in senses] == ["nuh", "na"]


def test_a_speaker_overrules_a_word_wherever_it_stands():
    with changed("lexicon/ranks", "[seven-card]\n", '[seven-card]\nrespelling = "SHAKHK"\n'):
        for word_id in ("seven-card", "seven"):
            assert respelling_of(lexicon()[word_id]) == ("SHAKHK", Origin.SPEAKER)
        assert respelling_of(card_name("7H")).text == "SHAKHK nun KREE-uh-khun"


def test_a_speaker_overrules_a_phrase_or_a_form():
    with changed(
        "lexicon/table-talk", "[do-you-have]\n", '[do-you-have]\nrespelling = "vel AD?"\n'
    ):
        assert respelling_of(lexicon()["do-you-have"]).text == "vel AD?"
    with changed("pronunciations", "[from_speakers]\n", '[from_speakers]\nbheil = "VAYL"\n'):
        assert respelling_of("a bheil").text == "uh VAYL"


def test_everything_to_say_has_a_respelling_or_is_named_by_the_check():
    named = {fault.entry for fault in respelling_faults()}
    for entry in lexicon().card_table_entries():
        assert bool(respelling_of(entry)) != (entry.id in named) or "vocative" in entry.forms
    assert all(respelling_of(card_name(card)) for card in PACK) != ("pattern" in named)


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("lexicon/suits", '"trof"', '"xyz"', 'clubs: "xyz" has no respelling'),
        ("lexicon/general", "a Chaluim", "a Xyz", 'calum: "Xyz" has no respelling'),
        ("cards", "{rank} nan", "{rank} xyz", 'pattern: "xyz" has no respelling'),
        ("lexicon/suits", "kʰɾʲiə", "θiə", '"θ", in the IPA of "cridhe", has no spelling'),
    ],
)
def test_the_check_names_what_is_missing(name, old, new, fault):
    with changed(name, old, new):
        assert any(fault in str(found) for found in respelling_faults())


def test_the_check_can_ask_about_any_sentence(pinned):
    faults = unsaid_words(lexicon().folder, "lesson", "A bheil xyz agad?")
    assert [fault.fault.split()[0] for fault in faults] == ['"xyz"']
