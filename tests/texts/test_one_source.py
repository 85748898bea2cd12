"""What players say is written once, so one correction reaches every place that says it."""

import io
import re
import zipfile

import pytest

from tests.editions import edited, reworded
from tests.features.learn.lessons.walker import Walker
from tests.players import Player
from webapp.cards.wording import OneOfRank
from webapp.features.studio.validation import find_faults, serving_faults
from webapp.questions.exercises import Ticket, exercises_for
from webapp.questions.syllabus import items
from webapp.texts.checking.corpus import catalogue_passages, content_paths, passages_in
from webapp.texts.editing.items import text_items
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

GAP = r"(?:…|(?:a )?[\w-]+)"
OLD, NEW = (re.compile(rf"{verb} {GAP} aga(d|ibh)", re.I) for verb in ("a bheil", "an robh"))


def assert_corrected(text, place):
    assert NEW.search(text) and not OLD.search(text), place


@pytest.mark.slow
def test_one_correction_reaches_everything_that_asks_the_question(app, client, read):
    corrected = app.config["EDITION"] = reworded("do-you-have", "an robh … agad?")
    assert serving_faults(corrected) == []

    for address in (
        "/en/go-fish",
        "/en/go-fish/table",
        "/en/grammar",
        "/en/print/go-fish",
        "/en/print/worksheet?words=do-you-have,ace,two-card,king,queen,jack,five-card",
        "/en/print/flashcards?topic=table-talk",
    ):
        assert_corrected(read(address).text, address)
    steps = client.get("/api/go-fish/304").json["steps"]
    assert_corrected(" ".join(step["say"]["gd"] for step in steps), "narration")
    with zipfile.ZipFile(io.BytesIO(client.get("/en/words.apkg").data)) as deck:
        assert_corrected(deck.read("collection.anki2").decode(errors="ignore"), "deck")

    walker = Walker(client).open("/learn/first-question")
    with corrected.in_use():
        walker.walk(to="asking")
    assert_corrected(walker.page.text, "lesson")

    player = Player(client, "/en/go-fish/play?deal=4788&ranks=6&set=2&level=type")
    with corrected.in_use():
        card = player.game.position.table["a.hand"][-1]
        rank = translate(OneOfRank(card[0])).gd
    assert player.send(to=card).send(answer=f"A bheil {rank} agad?").verdicts == ["wrong"]
    assert player.send(answer=f"An robh {rank} agaibh, a Chaluim?").verdicts == ["right"]

    with corrected.in_use():
        drill = items()["sentence-have-you-a-king"]
        for exercise in exercises_for(drill):
            question = Ticket("key", drill.id, exercise.name).question()
            assert question.mark("An robh rìgh agad?").verdict == "right"
        assert [one for one in text_items().values() if NEW.search(one.fields["gd"])] == [
            text_items()["do-you-have"]
        ]


def test_nothing_else_spells_out_a_sentence_that_players_say():
    talk = [entry.gd.rstrip("?!") for entry in lexicon().in_topic("table-talk") if " " in entry.gd]
    sentences = "|".join(re.escape(one).replace("…", GAP) for one in talk)
    spelt_out = re.compile(rf"(?:^|“|[.?!] )(?:{sentences})(?:, a \w+)?[.?!]", re.I)
    written = [
        passage
        for path in content_paths()
        for passage in (passages_in(path) if path.parent != lexicon().folder else ())
    ]
    found = [one for one in (*written, *catalogue_passages()) if spelt_out.search(one.sentence.gd)]
    # The studio thanks a speaker, which is no part of a game.
    assert [(one.file, one.place) for one in found if "studio.po" not in str(one.file)] == []


@pytest.mark.parametrize(
    ("slot", "gaelic", "english"),
    [
        ("do-you-have", "A bheil … agad?", "Do you have …?"),
        ("do-you-have A", "A bheil a h-aon agad?", "Do you have an ace?"),
        (
            "do-you-have 2 to=calum please",
            "A Chaluim, a bheil a dhà agad, mas e do thoil e?",
            "Calum, do you have a two, please?",
        ),
        ("thank-you to=morag last polite", "Tapadh leibh, a Mhòrag!", "Thank you, Mòrag!"),
        ("yes-tha", "Tha.", "Yes."),
        ("yes-tha bare gaelic", "Tha", "Tha"),
        ("i-got 2*card", "Fhuair mi dà chairt!", "I got 2 cards!"),
        ("i-do-not-have hearts.plural", "Chan eil cridheachan agam.", "I don't have hearts."),
    ],
)
def test_a_slot_quotes_a_phrase(slot, gaelic, english):
    filled = fill_slots(Sentence(f"{{say {slot}}}", f"{{say {slot}}}"))
    assert (filled.gd, filled.en) == (gaelic, english)


@pytest.mark.parametrize(
    ("slot", "fault"),
    [
        ("do-you-hav 5", '"do-you-hav" is not in the lexicon'),
        ("do-you-have 5 to=nobody", '"nobody" is not in the lexicon'),
        ("do-you-have 5 6", "needs one filling for each …"),
    ],
)
def test_the_check_names_a_broken_slot(slot, fault):
    broken = edited(
        "content/games/go-fish.toml", "làimh: “{say do-you-have 5}", f"làimh: “{{say {slot}}}"
    )
    found, *_ = find_faults(broken)
    assert (found.path.name, found.entry) == ("go-fish.toml", "how-ask") and fault in found.fault


def test_a_frame_that_loses_its_gap_is_not_served():
    (fault,) = serving_faults(reworded("do-you-have", "a bheil e agad?"))
    assert fault.entry == "do-you-have"
