"""The lessons as data, and the faults that the check finds in them."""

import re
from pathlib import PurePosixPath

import pytest

from tests.editions import edited, reworded
from tests.features.learn.lessons.walker import Walker
from webapp.features.learn.lessons.path import first_evening, lesson_faults, lessons, ticket_for
from webapp.features.learn.lessons.screens import Ask, Play, path_of, taught
from webapp.features.studio.validation import find_faults, serving_faults
from webapp.gaelic.words import split_words
from webapp.questions.question import Choice
from webapp.texts.card_names import card_names
from webapp.texts.edition import shipped_edition
from webapp.texts.files import ContentError, read_text

FILE = "content/lessons/trial.toml"
TRIAL = """
title = { gd = "Deuchainn", en = "A trial" }
picture = ["AS"]
can = { gd = "Glè mhath.", en = "Very good." }

[[screen]]
id = "look"
kind = "meet"
title = { gd = "Seall", en = "Look" }
says = ["queen", { id = "example", gd = "Tog cairt!", en = "Pick up a card!", picture = ["5H"] }]

[[screen]]
id = "try"
kind = "ask"
exercise = "pick"
word = "king"

[[screen]]
id = "game"
kind = "play"
game = "go-fish"
arguments = { ranks = 6 }
turns = 3
task = { gd = "Cluich!", en = "Play!" }
"""


def trial(old="", new=""):
    files = {FILE: TRIAL, "content/lessons.toml": 'first_evening = ["trial"]\nlater = []'}
    written = {PurePosixPath(name): text.encode() for name, text in files.items()}
    return edited(FILE, old, new, edition=shipped_edition().with_files(written))


def every_question():
    return [(one, s) for one in lessons().values() for s in one.screens if isinstance(s, Ask)]


def words_in(texts):
    return set(split_words(" ".join(texts).lower()))


def test_stored_ids_last():
    assert set(lessons()) >= {
        *("first-question", "answering", "all-the-ranks", "table-talk", "suits"),
        *("speed", "spit", "counting", "names", "what-happened"),
    }


def test_each_lesson_is_short_and_has_a_game_and_the_first_evening_fits_its_time():
    for lesson in lessons().values():
        assert 3 <= lesson.minutes <= 6
        assert lesson.puzzle or any(isinstance(screen, Play) for screen in lesson.screens)
    early = [lesson for lesson in lessons().values() if lesson.is_first_evening]
    assert [lesson.number for lesson in early] == [1, 2, 3, 4]
    assert 15 * 60 <= sum(lesson.seconds for lesson in early) <= 20 * 60


def test_the_first_evening_teaches_every_rank_and_asks_nothing_untaught():
    ranks = [one.item.id for one in first_evening() if one.item and one.item.kind == "rank"]
    assert ranks == [entry.id for entry in card_names().ranks.values()]
    met = set()
    for lesson in list(lessons().values())[:4]:
        for screen in lesson.screens:
            if isinstance(screen, Ask):
                assert screen.word in met, screen.id
            else:
                met |= {said for said in screen.says if isinstance(said, str)}


def test_a_question_has_the_saying_that_its_screen_asks_for():
    chosen = [(lesson, screen) for lesson, screen in every_question() if screen.saying]
    assert chosen
    for lesson, screen in chosen:
        for key in range(10):
            assert screen.saying in ticket_for(lesson, screen, str(key)).question().tests


def test_the_first_evenings_options_and_tiles_are_taught_words():
    met = set()
    for lesson in list(lessons().values())[:4]:
        for screen in lesson.screens:
            if not isinstance(screen, Ask):
                met |= words_in(one.sentence.gd for one in taught(screen.says))
                met |= words_in([screen.note.gd] if getattr(screen, "note", None) else [])
                continue
            for key in range(10):
                control = ticket_for(lesson, screen, str(key)).question().control
                shown = getattr(control, "tiles", None) or [one.name.gd for one in control.options]
                assert words_in(shown) <= met, screen.id


def test_every_choice_has_something_wrong_to_choose():
    for lesson, screen in every_question():
        control = ticket_for(lesson, screen, "key").question().control
        assert not isinstance(control, Choice) or len(control.options) > 1, screen.id


def test_one_correction_of_the_question_reaches_lessons_plans_and_sheets(app, read):
    app.config["EDITION"] = reworded("do-you-have", "an robh … agad?")
    for address in (
        "learn/first-question?step=asking",
        "learn/answering?step=yes-and-no",
        "learn/answering?step=hand-three-card",
        "teachers/first-question",
        "print/worksheet?words=do-you-have,king,queen",
        "print/flashcards?words=do-you-have",
    ):
        shown = " ".join(one.text for one in read(f"/en/{address}").select("main [lang=gd]"))
        assert set(re.findall("an robh|a bheil", shown.lower())) == {"an robh"}, address


def test_the_first_evening_tells_of_sibh(read):
    page = read("/en/learn/answering?step=thu-and-sibh")
    assert [one.text for one in page.select(".to-say b")] == ["tapadh leat", "Tapadh leibh!"]
    assert "Say sibh to a teacher" in page.select_one(".why").text


def test_a_lesson_gives_its_words_and_phrases():
    with trial().in_use():
        lesson = lessons()["trial"]
        assert lesson.words == ["queen", "king"]
        assert [one.sentence.en for one in lesson.phrases] == ["queen", "Pick up a card!", "king"]
        assert list(lesson_faults()) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"king"', '"kong"', 'try: broken reference: there is no "kong"'),
        ('"queen"', '"quean"', 'look: broken reference: there is no "quean"'),
        ('"pick"', '"prick"', 'try: broken reference: there is no "prick"'),
        ('"go-fish"', '"snap"', 'game: broken reference: there is no "snap"'),
        ('"5H"', '"5X"', 'look: broken reference: there is no "5X"'),
        ('"try"', '"look"', "look: duplicate id"),
        ('"try"', '"end"', "end: an id cannot be"),
        ('"ask"', '"quiz"', "quiz"),
        ("Tog cairt!", "{say do-you-half 5}", '"do-you-half" is not in the lexicon'),
    ],
)
def test_what_would_fail_a_page_is_named(old, new, fault):
    with trial(old, new).in_use(), pytest.raises(ContentError, match=f"{FILE}: .*{fault}"):
        lessons()


def test_the_site_does_not_start_on_a_broken_lesson():
    assert any("kong" in str(fault) for fault in serving_faults(trial('"king"', '"kong"')))


def test_the_check_finds_a_word_that_cannot_be_said_or_tapped_and_a_wrong_option():
    edition = edited(FILE, "ranks = 6", "ranks = 7", edition=trial("Tog cairt!", "Tog blàrag!"))
    faults = [fault.fault for fault in find_faults(edition) if str(fault.path) == FILE]
    assert len([fault for fault in faults if "blàrag" in fault]) == 2
    assert any("no respelling" in fault for fault in faults)
    assert any("ranks = 7" in fault for fault in faults)


def test_an_exercise_that_no_longer_fits_is_left_out(app, client):
    app.config["EDITION"] = trial('"pick"', '"tiles"')
    assert Walker(client).finish("trial") == ["look", "game"]


def test_none_of_our_own_is_left_out_for_its_kind():
    for lesson in lessons().values():
        written = read_text(path_of(lesson.id))
        for exercise in ("pick", "choose-name", "hand", "instruction", "count", "reply"):
            shown = [one for one in lesson.screens if getattr(one, "exercise", "") == exercise]
            assert len(shown) == written.count(f'exercise = "{exercise}"')


def test_a_learner_carries_on_when_the_screens_ahead_are_removed(app, client):
    app.config["EDITION"] = trial()
    walker = Walker(client).open("/learn/trial")
    walker.walk(to="game")
    app.config["EDITION"] = trial(TRIAL[TRIAL.rindex("[[screen]]") :], "")
    assert walker.send("learn").walk() == ["try"]
    assert walker.states() == {"trial": "done"}
