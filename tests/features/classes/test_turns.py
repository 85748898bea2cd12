"""Pupils taking turns on one device."""

from copy import copy

import pytest

from tests.classroom import Device, Teacher
from tests.players import OPENED, Player
from tests.speakers import Tutor, link_for
from webapp.games import GAMES
from webapp.storage.database import FILE_NAME
from webapp.texts.card_names import card_name

PAGES = ("/practice", "/learn", "/learn/first-question", "/spit/play", "/go-fish/play", "/progress")
STILL, CODE_BOX = "/en/classes/still", "/en/classes/code"


def game_on(device):
    return device.open("/spit/play").page.select_one("#move [name=turn]")["value"]


def test_a_pupil_types_their_code_and_confirms(tablet, cards):
    code = cards["2H"].partition("=")[2]
    tablet.open("/classes/code").send("code", code=" ".join(code).replace("0", "o"))
    assert tablet.page.h1.text == f"Are you the {card_name('2H').en}?"
    assert len(tablet.page("form")) == 1 and "cairtean-pupil" not in tablet.cookies
    tablet.send("confirm")
    for page in PAGES:
        assert card_name("2H").gd in tablet.open(page).page.select_one("#whose-turn").text
    assert tablet.send("hand-on").address == CODE_BOX
    assert all(tablet.open(page).address == CODE_BOX for page in PAGES)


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
    theirs, before = tablet.cookies, teacher.rows("answers")
    if hands_on:
        tablet.send("hand-on")
    tablet.sign_in(cards["2H"])
    assert not theirs.items() & tablet.cookies.items()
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
    token = tablet.send("hand-on").page.select_one("#code")
    for action in ("delete", "leave", "zone", "paste"):
        token["action"] = f"/en/progress/{action}"
        assert tablet.send(token).address == CODE_BOX
    assert tablet.open("/progress.json").address == CODE_BOX
    assert tablet.take_back().address == "/en/progress"
    assert (tablet.reviews(), game_on(tablet)) == (own, game)
    assert tablet.open().form.select_one("[name=ticket]") == ticket


def test_an_owner_and_a_pupil_with_every_game_send_no_more_than_nginx_takes(tablet, cards):
    def play(address):
        seat = Player(tablet.client, address)
        for _ in range(12):
            seat.send(auto="1")
        return seat.hidden["turn"]

    tablet.open().answer()
    owners = {game: play(f"/en/{game}/play?deal=5") for game in GAMES}
    tablet.sign_in(cards["AH"]).open().answer()
    tablet.open("/cheat/play")  # never begun, so it goes with no question
    first, *others = GAMES
    turn = play(f"/en/{first}/play?deal=5")
    for game in others:
        asking = tablet.open(f"/{game}/play?deal=5").page
        assert Player(tablet.client, asking.select_one("#resume")["href"]).hidden["turn"] == turn
        turn = play(asking.select_one("#replace")["href"])
        assert sum(len(f"{name}={value}; ") for name, value in tablet.cookies.items()) < 7000
    tablet.send(tablet.open().page.select_one("#hand-on")).take_back()
    back = {game: Player(tablet.client, f"/en/{game}/play").hidden["turn"] for game in GAMES}
    assert back == owners


def test_a_move_in_a_game_that_was_given_up_leads_to_the_question(tablet, cards):
    for game in GAMES:
        tablet.open(f"/{game}/play")
    move = tablet.sign_in(cards["AH"]).open("/cheat/play").page.select_one("#move")
    tablet.go(OPENED).send("move", auto="1")
    fields = {box["name"]: box["value"] for box in move.select("[type=hidden]")}
    reply = tablet.client.post(move["action"], data=fields, headers={"Accept": "application/json"})
    assert (reply.status_code, reply.is_json) == (409, False)
    assert tablet.send(move, auto="1").page.select("#replace")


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
    assert "you will need the class's key" in teacher.go(cards["AH"]).text
    teacher.send("confirm")
    assert teacher.look().status == 403
    assert teacher.open().send("hand-on").look().status == 403
    assert teacher.sign_in(cards["AH"]).paste(teacher.key).address == teacher.home
    assert teacher.open().address == CODE_BOX
    leave = teacher.look().page.select_one("#leave")
    assert "You have left" in teacher.send(leave).send(leave).text
    assert teacher.look().status == 403


def test_a_pupil_signs_a_speaker_out_for_good(app, cards):
    speaker = Tutor(app).join()
    tablet = Device(speaker.client)
    before = tablet.cookies["cairtean-speaker"]
    assert "come back to the studio" in tablet.go(cards["AH"]).text
    tablet.send("confirm").send("hand-on")
    assert tablet.open("/studio").status == tablet.take_back().open("/studio").status == 403
    speaker.client.set_cookie("cairtean-speaker", before)
    assert tablet.open("/studio").status == 403


def test_a_speaker_who_joins_ends_the_pupils_turn(app, tablet, cards):
    tablet.sign_in(cards["AH"]).go(link_for(app)).send("join-studio", agree="yes")
    assert (tablet.address, tablet.status) == ("/en/studio", 200)
    assert tablet.open().address == CODE_BOX


def test_a_turn_that_cannot_be_read_does_not_uncover_the_owner(tablet, cards):
    own = tablet.open().answer().reviews()
    tablet.sign_in(cards["AH"]).client.set_cookie("cairtean-pupil", "of an older secret")
    assert tablet.open("/progress").address == CODE_BOX
    assert tablet.take_back().reviews() == own


def test_the_same_card_of_another_class_is_another_child(app, clock, teacher, tablet, cards):
    other = Teacher(teacher.client).make()
    first = tablet.go(cards["AH"]).page.form
    assert teacher.badge in tablet.text
    assert other.badge in tablet.go(other.cards()["AH"]).send(first).text
    assert tablet.address == "/en/classes/card"
    assert other.badge in tablet.send("confirm").page.select_one("#whose-turn").text
    clock.wait(days=1)
    assert tablet.open().address == STILL and other.badge in tablet.text


def test_a_pupil_has_no_link_but_the_card(app, tablet, cards):
    tablet.sign_in(cards["AH"]).open().answer().open("/progress")
    assert not tablet.page.select("#private-link, #restore, #delete, #paste, #leave")
    stranger = Device(app.test_client())
    stranger.client.set_cookie("cairtean-learner", f"pupil {cards['AH'].partition('=')[2]}")
    assert stranger.reviews() == []


def test_after_a_break_a_page_asks_first_and_is_then_shown(clock, tablet, cards):
    tablet.sign_in(cards["AH"]).open().answer()
    clock.wait(minutes=21)
    assert all(tablet.open(page).address == STILL for page in PAGES)
    assert tablet.open("/practice?topic=ranks").address == STILL
    assert tablet.send("confirm").response.request.full_path == "/en/practice?topic=ranks"
    assert tablet.open("/learn").address == "/en/learn"


def test_half_an_hour_of_the_teacher_talking_does_not_hold_up_an_answer(clock, tablet, cards):
    tablet.sign_in(cards["AH"]).open().reach_question()
    clock.wait(minutes=30)
    assert tablet.answer().verdict == "right"


def test_a_pupil_who_keeps_working_is_never_asked(clock, tablet, cards):
    tablet.sign_in(cards["AH"])
    for _ in range(12):
        clock.wait(minutes=15)
        assert tablet.open("/learn").address == "/en/learn"


@pytest.mark.parametrize("page", ["/practice", "/learn/first-question"])
def test_a_period_later_an_answer_is_held_for_its_pupil(clock, teacher, tablet, cards, page):
    tablet.sign_in(cards["AH"]).open(page).reach_question()
    clock.wait(minutes=40)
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


def test_a_lesson_not_yet_begun_is_not_forgotten_over_the_question(clock, tablet, cards):
    tablet.sign_in(cards["AH"])
    clock.wait(days=1)
    assert tablet.open("/learn/answering").send("confirm").address == "/en/learn/answering"


def test_a_homework_link_finds_out_who_is_there_and_then_opens_the_lesson(tablet, cards):
    homework, lesson = f"{CODE_BOX}?lesson=answering", "/en/learn/answering"
    assert tablet.go(homework).follow("#to-lesson").address == lesson
    tablet.go(homework).send("code", code=cards["AH"].partition("=")[2]).send("confirm")
    assert (tablet.address, tablet.whose) == (lesson, "AH")
    assert tablet.go(homework).address == STILL and tablet.send("confirm").address == lesson
    refusal = tablet.go(homework).page.select_one("#confirm")
    refusal["action"] = refusal.select_one("[formaction]")["formaction"]
    tablet.send(refusal).sign_in(cards["2H"])
    assert (tablet.address, tablet.whose) == (lesson, "2H")
    assert tablet.sign_in(cards["3H"]).address == "/en/classes/me"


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
