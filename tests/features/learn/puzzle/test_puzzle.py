import io
import json
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from tests.features.learn.puzzle.solver import Solver
from webapp.cards.pack import PACK
from webapp.features.learn.puzzle.clues import CLUES
from webapp.features.learn.puzzle.puzzle import card_for
from webapp.texts.card_names import card_name
from webapp.texts.wording import translate

RED, HEART = "A bheil i dearg?", "An e cridhe a th' innte?"
CARD = card_for("2026-12-01")
NAMED = f"An e {card_name(CARD).gd} a th' ann?"
SAMPLE = Path(__file__).parents[3] / "samples/format-4.json"


@pytest.fixture
def solver(app):
    app.config["CLOCK"] = lambda: datetime(2026, 12, 1, 12, tzinfo=UTC)
    return Solver(app, "/en/puzzle?level=type")


def test_a_days_card_never_changes_and_the_days_go_through_the_pack():
    assert [card_for(key) for key in ("2026-12-01", "2027-03-01", "7")] == ["2S", "7D", "3S"]
    days = (date.fromordinal(52 * 14_230 + day) for day in range(52))
    assert sorted(card_for(str(day)) for day in days) == sorted(PACK)


def test_go_fishs_question_is_answered_with_tha_and_can_win(solver):
    solver.ask("A bheil rìgh agad?", f"A bheil {card_name(CARD).gd} agad?")
    assert solver.replies == [("no", "Chan eil."), ("yes", "Tha.")]
    assert solver.has("[data-result=won]")


def test_a_stressed_question_is_answered_with_ann_and_its_verdict_is_shown(solver):
    solver.ask("Nach ann dubh a tha i?", "An ann de na cridheachan a tha i?")
    assert solver.replies == [("yes", "'S ann."), ("no", "Chan ann.")]
    assert "An ann de na cridheachan a tha i?" in solver.texts("[data-verdict=right]")[0]


def test_each_answer_has_the_verb_of_its_question_and_turns_cards_over(solver):
    is_red, is_heart = CARD[1] in "HD", CARD[1] == "H"
    solver.ask(RED, HEART).send("#meaning", auto="1")
    assert solver.replies == [
        ("yes", "Tha.") if is_red else ("no", "Chan eil."),
        ("yes", "'S e.") if is_heart else ("no", "Chan e."),
    ]
    assert CARD in solver.left and len(solver.left) == (13 if is_red else 26)


def test_from_the_second_level_the_cards_wait_for_the_meaning(solver):
    solver.ask(RED)
    assert len(solver.left) == 52 and not solver.has("#question")
    wrong = "It is not red." if CARD[1] in "HD" else "It is red."
    assert solver.send("#meaning", answer=wrong).has("[data-verdict=wrong]")
    assert len(solver.left) == 26
    assert [one["verdict"] for one in solver.backup["reviews"]] == ["right", "wrong"]
    assert solver.open("/en/puzzle?level=pick").ask(HEART).has("#question")


def test_a_slip_is_shown_and_goes_through(solver):
    assert solver.ask("a bheil i derg").has("[data-verdict=nearly]") and len(solver.replies) == 1


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("A bheil i cridhe?", HEART),
        ("A bheil i cridhe?", "with a noun, say 's e"),
        ("An e dearg a th' innte?", RED),
        ("A bheil i dearg no dubh?", "one thing only"),
        ("Nas àirde na sia?", "A bheil i nas àirde na sia?"),
        ("<b>is it red</b>", "did not understand"),
        ("A bheil i nas àirde na 7?", "in words"),
        (" ", "Ask Calum"),
        ("a" * 101, "100 letters"),
    ],
)
def test_what_is_not_understood_is_explained_and_costs_nothing(solver, typed, told):
    assert told in solver.ask(typed).texts("#trouble")[0]
    assert solver.page.select_one("#answer")["value"] == typed.strip()
    assert solver.open().replies == [] and solver.backup["reviews"] == []


def test_a_second_tap_a_reload_and_a_second_tab_change_nothing(solver):
    action, fields = solver.form("#question")
    for _ in range(2):
        solver.client.post(action, data=fields | {"answer": RED})
    assert len(solver.open().replies) == 1 and len(solver.backup["reviews"]) == 1
    assert "asked that already" in solver.ask(HEART, RED).texts("#trouble")[0]
    assert len(solver.open().replies) == 2


@pytest.mark.parametrize("level", ["pick", "tiles", "type"])
def test_the_page_is_the_same_whatever_the_card(app, solver, level):
    pages = [
        solver.open(f"/en/puzzle?day=2026-11-0{day}&level={level}").page.select(
            "#pack, #question *"
        )
        for day in (1, 2)
    ]
    assert [one for one in pages[0] if one.get("name") != "csrf_token"] == [
        one for one in pages[1] if one.get("name") != "csrf_token"
    ]


def test_naming_the_card_wins_and_the_shared_line_gives_nothing_away(solver):
    solver.ask(RED, NAMED)
    assert solver.has("[data-result=won] .respelling") and not solver.has("#question")
    assert solver.texts("#share") == [
        "Cairtean 2026-12-01 🟩🟩 2/8 http://localhost/en/puzzle?day=2026-12-01"
    ]
    assert solver.open("/en/progress").has("[data-solved='1']")


def test_there_is_no_ninth_question(solver):
    action, fields = solver.form("#question")
    solver.ask(*(translate(CLUES[f"rank-{rank}"].phrase).gd for rank in "23456789"))
    solver.client.post(action, data=fields | {"answer": NAMED})
    assert solver.open().has("[data-result=lost]") and len(solver.replies) == 8


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("day=2026-11-30", 200),
        ("practice=7&size=large", 200),
        ("day=2026-12-02", 404),
        ("day=2026-02-30", 400),
        ("day=0001-01-01", 400),
        ("practice=x", 400),
        ("level=hard", 400),
    ],
)
def test_earlier_days_are_open_and_later_ones_are_not(solver, query, status):
    assert solver.open(f"/gd/puzzle?{query}").response.status_code == status


def test_an_earlier_day_is_headed_with_its_date(solver):
    assert solver.open("/en/puzzle?day=2026-11-30").texts("h1") == ["30 Nov 2026"]
    assert solver.open("/gd/puzzle?day=2026-11-30").texts("h1") == ["30 Samh 2026"]


def test_the_day_is_the_learners_own_and_an_open_page_keeps_its_day(app, solver):
    app.config["CLOCK"] = lambda: datetime(2026, 12, 2, 5, tzinfo=UTC)
    solver.send("#question", answer=RED, zone="America/Halifax")
    assert [one["key"] for one in solver.backup["puzzles"]] == ["2026-12-01"]
    assert solver.open().replies  # it is still the first there
    app.config["CLOCK"] = lambda: datetime(2026, 12, 2, 5, tzinfo=UTC) + timedelta(hours=4)
    assert not solver.open().replies


def restore(solver, backup):
    solver.open("/en/progress").send("#restore", backup=(io.BytesIO(backup), "backup.json"))
    return solver


def test_puzzles_travel_with_the_backup_and_a_result_stands(app, solver):
    begun = json.dumps(solver.ask(RED).backup).encode()
    solved = json.dumps(solver.ask(NAMED).backup).encode()
    other = Solver(app, "/en/puzzle")
    for backup in (begun, solved, begun):
        restore(other, backup)
    assert other.backup["puzzles"] == solver.backup["puzzles"]
    assert other.open("/en/puzzle").has("[data-result=won]")


def test_the_fourth_format_restores(solver):
    assert restore(solver, SAMPLE.read_bytes()).has("[data-solved='1']")
    assert solver.backup == json.loads(SAMPLE.read_text())


@pytest.mark.parametrize(
    ("old", "new"), [('"red', '"pink'), ('2026-12-01","asked', '2026-13-01","asked')]
)
def test_an_impossible_puzzle_is_refused(solver, old, new):
    damaged = SAMPLE.read_text().replace(old, new).encode()
    assert restore(solver, damaged).response.status_code == 400


@pytest.mark.parametrize(
    ("typed", "label"),
    [("an e trof a th’ ann", ["Also right:"]), ("an e trof a th' innte", [])],
)
def test_calums_wording_is_called_also_right_where_it_is_not_the_learners(app, typed, label):
    solver = Solver(app, "/en/puzzle?level=type").ask(typed)
    assert solver.has("[data-verdict=right]") and solver.texts("#reworded") == label
