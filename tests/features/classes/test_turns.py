"""Pupils taking turns on one device."""

from copy import copy

import pytest

from tests.classroom import Device
from tests.players import OPENED
from webapp.storage.database import FILE_NAME
from webapp.texts.card_names import card_name

PAGES = ("/practice", "/learn", "/learn/first-question", "/spit/play", "/go-fish/play", "/progress")
STILL, CODE_BOX = "/en/classes/still", "/en/classes/code"


def cookies(device):
    return {cookie.key: cookie.value for cookie in device.client._cookies.values()}


def game_on(device):
    return device.open("/spit/play").page.select_one("#move [name=turn]")["value"]


def test_a_pupil_types_their_code_and_confirms(tablet, cards):
    code = cards["2H"].partition("=")[2]
    tablet.open("/classes/code").send("code", code=" ".join(code).replace("0", "o"))
    assert tablet.page.h1.text == f"Are you the {card_name('2H').en}?"
    assert len(tablet.page("form")) == 1 and "cairtean-pupil" not in cookies(tablet)
    tablet.send("confirm")
    for page in PAGES:
        assert card_name("2H").gd in tablet.open(page).page.select_one("#whose-turn").text
    assert tablet.send("hand-on").address == CODE_BOX
    assert tablet.open().whose is None


def test_a_card_scanned_in_another_tab_is_not_confirmed_unseen(tablet, cards):
    first = tablet.go(cards["AH"]).page.form
    assert card_name("2H").en in tablet.go(cards["2H"]).send(first).page.h1.text
    assert tablet.open().whose is None


@pytest.mark.parametrize("hands_on", [True, False])
def test_nothing_of_the_last_pupil_is_left(teacher, tablet, cards, hands_on):
    teacher.set(words="king,queen")
    tablet.sign_in(cards["AH"]).open().sit()
    game = game_on(tablet.go(OPENED).send("move", auto="1"))
    move = tablet.page.select_one("#move")
    lesson = tablet.open("/learn").follow("#way-in").send("learn").form
    question = tablet.open("/practice?words=king").reach_question().form
    theirs, before = cookies(tablet), teacher.rows("answers")
    if hands_on:
        tablet.send("hand-on")
    tablet.sign_in(cards["2H"])
    assert not theirs.items() & cookies(tablet).items()
    for form in (move, lesson, question):
        assert tablet.send(form, answer="x", auto="1").status == 400
    assert teacher.rows("answers") == before and tablet.reviews() == []
    assert tablet.open().form["id"] == "learn"
    assert game_on(tablet) != game


def test_what_the_device_had_is_set_aside_and_comes_back(tablet, cards):
    tablet.open().answer().answer()
    own, ticket = tablet.reviews(), tablet.reach_question().form.select_one("[name=ticket]")
    game = game_on(tablet.go(OPENED).send("move", auto="1"))
    for card in ("AH", "2H"):
        assert tablet.sign_in(cards[card]).reviews() == [] and game_on(tablet) != game
        tablet.open().answer()
    tablet.send("hand-on")
    assert (tablet.reviews(), game_on(tablet)) == (own, game)
    assert tablet.open().form.select_one("[name=ticket]") == ticket


def test_scanning_ones_own_card_again_loses_no_game(tablet, cards):
    game = game_on(tablet.sign_in(cards["AH"]).go(OPENED))
    assert game_on(tablet.sign_in(cards["AH"])) == game


def test_a_card_works_at_home(app, tablet, cards):
    at_school = tablet.sign_in(cards["AH"]).open().answer().reviews()
    assert Device(app.test_client()).sign_in(cards["AH"]).reviews() == at_school != []


def test_a_second_tap_leads_where_the_first_did(tablet, cards):
    confirm = tablet.go(cards["AH"]).page.form
    assert tablet.send(confirm).send(confirm).whose == "AH"
    hand_on = tablet.page.select_one("#hand-on")
    assert tablet.send(hand_on).send(hand_on).address == CODE_BOX


def test_a_device_has_a_pupil_or_a_teacher_and_never_both(teacher, cards):
    assert "you will need the class's link" in teacher.go(cards["AH"]).text
    teacher.send("confirm")
    assert teacher.look().status == 403
    assert teacher.open().send("hand-on").look().status == 403
    assert teacher.sign_in(cards["AH"]).go(teacher.link).status == 200
    assert teacher.open().whose is None
    assert teacher.look().send("leave").look().status == 403


def test_a_pupil_has_no_link_but_the_card(app, tablet, cards):
    tablet.sign_in(cards["AH"]).open().answer().open("/progress")
    assert not tablet.page.select("#private-link, #restore, #delete, #paste, #leave")
    stranger = Device(app.test_client())
    stranger.client.set_cookie("cairtean-learner", f"pupil {cards['AH'].partition('=')[2]}")
    assert stranger.reviews() == []


def test_a_break_waits_for_the_sitting_to_end(clock, tablet, cards):
    tablet.sign_in(cards["AH"]).open().answer()
    clock.wait(minutes=110)
    tablet.open().sit()
    assert tablet.page.select("#summary")
    assert tablet.open("/practice?topic=ranks").address == STILL
    assert tablet.send("confirm").response.request.full_path == "/en/practice?topic=ranks"
    assert tablet.open("/learn").address == "/en/learn"


def test_a_break_waits_for_the_lesson_and_its_game(clock, tablet, cards):
    tablet.sign_in(cards["AH"]).go(OPENED).send("move", auto="1")
    tablet.open("/learn").follow("#way-in").send("learn")
    clock.wait(minutes=30)
    assert tablet.answer().address == "/en/learn/first-question"
    assert tablet.open("/learn/first-question").form
    assert tablet.open("/spit/play").send("move", auto="1").address == "/en/spit/play"
    for start in ("/learn/answering", "/learn", "/speed/play", "/progress"):
        assert tablet.open(start).address == STILL


def test_a_pupil_who_keeps_working_is_never_asked(clock, tablet, cards):
    tablet.sign_in(cards["AH"])
    for _ in range(12):
        clock.wait(minutes=15)
        assert tablet.open("/learn").address == "/en/learn"


@pytest.mark.parametrize("page", ["/practice", "/learn/first-question"])
def test_next_day_an_answer_is_held_until_its_pupil_owns_it(clock, teacher, tablet, cards, page):
    tablet.sign_in(cards["AH"]).open(page).reach_question()
    clock.wait(days=1)
    held = tablet.answer().page.select_one("#confirm")
    assert teacher.rows("answers")["AH"] == "0"
    assert tablet.send(held).verdict == "right"
    assert tablet.send(held).whose == "AH" and teacher.rows("answers")["AH"] == "1"
    assert tablet.open("/learn").address == "/en/learn"


def test_a_held_answer_counts_for_nobody_if_another_child_has_come(clock, teacher, tablet, cards):
    tablet.sign_in(cards["AH"]).open().reach_question()
    clock.wait(days=1)
    held = tablet.answer().page.select_one("#confirm")
    refusal = copy(held)
    refusal["action"] = held.select_one("[formaction]")["formaction"]
    assert tablet.send(refusal).address == CODE_BOX
    assert tablet.sign_in(cards["2H"]).send(held).status == 400
    assert set(teacher.rows("answers").values()) == {"0"}


def test_next_day_a_lesson_goes_on_where_it_was(clock, tablet, cards):
    asked = tablet.sign_in(cards["AH"]).open("/learn/first-question").reach_question().question
    clock.wait(days=1)
    assert tablet.open("/learn/first-question").address == STILL
    assert tablet.send("confirm").question.item == asked.item


def test_next_day_every_page_asks_and_the_set_work_comes_first(clock, tablet, cards):
    tablet.sign_in(cards["AH"]).open().reach_question()
    clock.wait(days=1)
    assert all(tablet.open(page).address == STILL for page in PAGES)
    assert tablet.send("confirm").address == "/en/classes/me"


def test_only_wrong_codes_count_and_past_the_rate_none_is_tried(site, cards):
    tablet = Device(site(WRONG_CODES=3).test_client())
    for card in (*cards, *cards):
        assert tablet.sign_in(cards[card]).whose == card
    assert tablet.open("/classes/code").send("code", code="123").status == 404
    assert tablet.page.select_one("#code-box")["value"] == "123"
    assert [tablet.open(f"/classes/card?code={n:013}").status for n in (1, 2, 3)] == [404, 404, 429]
    assert tablet.go(cards["AH"]).status == 429
    assert tablet.open().whose == "3H"
    tablet.client.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    assert tablet.sign_in(cards["AH"]).whose == "AH"


def test_a_pupil_plays_on_with_the_database_down(tmp_path, tablet, cards):
    tablet.sign_in(cards["AH"])
    (tmp_path / FILE_NAME).unlink()
    tablet.open("/classes/me").open("/go-fish/play?say=on")
    for _ in range(6):
        assert (tablet.send("move", auto="1").status, tablet.whose) == (200, "AH")
    assert tablet.send("hand-on").address == CODE_BOX
    assert tablet.go(cards["2H"]).status == 503
    assert cards["2H"].partition("=")[2] not in tablet.response.text


@pytest.mark.parametrize("page", ["/en/", "/en/spit", "/en/practice/topics", "/en/teachers"])
def test_public_pages_are_the_same_for_a_pupil(app, clock, tablet, cards, page):
    tablet.sign_in(cards["AH"])
    clock.wait(days=1)
    seen = tablet.client.get(page)
    assert seen.text == app.test_client().get(page).text
    assert seen.cache_control.public and "Set-Cookie" not in seen.headers
    assert "Cookie" not in seen.vary
