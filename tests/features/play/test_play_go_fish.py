"""Go Fish against the computer, through the site's own form and with no script."""

import pytest
from msgspec.structs import replace

from tests.players import OPENED, Player, sit_down
from tests.positions import EVERY_OPTION_SET, named, position
from tests.released import SAMPLES
from webapp import create_app
from webapp.cards.wording import OneOfRank, Phrase, RankName, Term
from webapp.features.learn.progress.restoring import back_up
from webapp.features.play.match import Match
from webapp.features.play.teaching import Seated, Teaching
from webapp.games.go_fish.moves import question
from webapp.questions.learners import Learner
from webapp.storage.database import Database, StorageError
from webapp.texts.wording import translate
from webapp.web.visitor import LEARNER

pytestmark = pytest.mark.slow

PLAY = "/en/go-fish/play"
SAMPLE = SAMPLES / "go-fish-cookie.txt"


def gaelic(rank, to=""):
    return translate(Phrase("do-you-have", (OneOfRank(rank),), to=to)).gd


def table(**changes):
    piles = {"stock": "2c 2d 9c", "a_hand": "7H KS 7C", "b_hand": "7S 3D 4D"}
    return replace(position("go-fish", **(piles | changes)), to_move="a")


def seated(client, before, *moves, computer="forgetful", **teaching):
    match = Match(before, moves, dict.fromkeys(before.seats[1:], computer), id="f15h", turn=5)
    return sit_down(client, Seated(match, "a", Teaching(**teaching)))


def asked_for(client, rank):
    before = replace(table(b_hand=f"{rank}D 4D"), to_move="b")
    return seated(client, before, question("b", "a", rank))


def reviews(client):
    learner = Learner(
        client.application.extensions["database"], client.get_cookie(LEARNER.name).value
    )
    return [(one.word, one.exercise, one.verdict) for one in back_up(learner).reviews]


def hand(player):
    return " ".join(player.game.position.table["a.hand"])


def test_a_card_and_then_its_question_make_the_move(client):
    player = seated(client, table()).send(to="7C")
    offered = [button["value"] for button in player.page.select("[name=answer]")]
    assert len(set(offered)) == 3 and gaelic("7") in offered and hand(player) == "7H KS 7C"
    player.send(answer=gaelic("7"))
    assert (hand(player), player.verdicts) == ("7H KS 7C 7S", ["right"])
    assert reviews(client) == [("seven-card", "game-say-chosen", "right")]


def test_a_wrong_question_is_put_right_and_only_the_first_try_counts(client):
    player = seated(client, table()).send(to="7C").send(answer=gaelic("8"))
    assert (hand(player), player.verdicts) == ("7H KS 7C", ["wrong"])
    assert "ochd means eight" in player.texts(".verdict")[0]
    player.send(answer=gaelic("7"))
    assert (hand(player), player.verdicts) == ("7H KS 7C 7S", ["right"])
    assert reviews(client) == [("seven-card", "game-say-chosen", "wrong")]


@pytest.mark.parametrize(
    ("level", "control", "exercise"),
    [("tiles", "word-tiles", "game-say-tiles"), ("type", "input#answer", "game-say-typed")],
)
def test_the_level_can_be_set(client, level, control, exercise):
    seated(client, table())
    player = Player(client, f"{PLAY}?level={level}").send(to="7C")
    assert player.page.select(control)
    player.send(answer=[*gaelic("7").lower().rstrip("?").split(), ""])
    assert reviews(client) == [("seven-card", exercise, "right")]


def test_the_level_follows_the_stored_progress_from_match_to_match(client):
    rungs = []
    for number in range(8):
        match = replace(seated(client, table()).game, id=f"{number}")
        player = sit_down(client, Seated(match, "a")).send(to="7C")
        rungs.append(player.hidden["rung"])
        player.send(answer=gaelic("7"))
    assert list(dict.fromkeys(rungs)) == ["choose", "build", "type"]


def test_a_number_in_digits_gets_no_verdict(client):
    player = seated(client, table(), level="type").send(to="7C").send(answer="A bheil 7 agad?")
    assert player.page.select_one("input#answer")["value"] == "A bheil 7 agad?"
    assert "in words" in player.form.text
    assert (player.verdicts, reviews(client), player.teaching.missed) == ([], [], ())
    assert player.send(answer=gaelic("7")).verdicts == ["right"] and len(reviews(client)) == 1


@pytest.mark.parametrize(
    ("players", "typed", "verdict"),
    [
        (2, lambda: gaelic("7", "calum"), "right"),
        (2, lambda: gaelic("7").replace("?", "").upper(), "right"),
        (2, lambda: gaelic("7")[:-2], "nearly"),
        (3, lambda: gaelic("7", "calum"), "right"),
        (3, lambda: f"{gaelic('7')[:-1]}, {translate(Term('calum', 'vocative')).gd}?", "right"),
        (3, lambda: gaelic("7"), "nearly"),
        (3, lambda: f"{translate(Term('calum')).gd}, {gaelic('7')}", "nearly"),
        (3, lambda: gaelic("7", "mairi"), "wrong"),
        (3, lambda: gaelic("6", "calum"), "wrong"),
        (2, lambda: translate(RankName("7")).gd, "wrong"),
        (2, lambda: "<b>" * 500, "wrong"),
    ],
)
def test_a_nearly_right_sentence_goes_through(client, players, typed, verdict):
    before = table(players=players, **{"c_hand": "5C"} if players == 3 else {})
    player = seated(client, before, level="type").send(card="7C", to="b.hand")
    player.send(answer=typed())
    assert player.verdicts == [verdict]
    assert ("7S" in hand(player)) == (verdict != "wrong")


def test_a_blank_sentence_is_no_answer(client):
    player = seated(client, table(), level="type").send(to="7C").send(answer="  ")
    assert player.page.select("input#answer") and not player.verdicts and not reviews(client)


@pytest.mark.parametrize(("card", "to"), [("8H", "b.hand"), ("7C", "c.hand"), ("7C", "stock")])
def test_an_illegal_question_is_refused_with_its_rule(client, card, to):
    player = seated(client, table(players=3, stock="")).send(card=card, to=to)
    assert (player.lit, player.game.turn) == (["go-fish-ask"], 5)
    assert player.page.select(".refusal")


def test_a_question_comes_in_gaelic_alone(client):
    player = asked_for(client, "7")
    assert player.texts(".asked .gd") == [gaelic("7")]
    assert player.page.select_one(".asked .en").has_attr("hidden")
    assert translate(RankName("7")).gd not in " ".join(player.texts("#board, #described, #offer"))


def test_yes_waits_for_the_cards(client):
    player = asked_for(client, "7").send(reply="yes")
    assert hand(player) == "7H KS 7C" and player.page.select("button[name=card]")
    assert hand(player.send(card="7C")) == "KS"
    assert "Thank you!" in player.said and player.verdicts == ["right"]
    assert reviews(client) == [("yes-tha", "game-say-reply", "right")]


def test_a_hint_after_yes_lights_the_cards_and_does_not_ask_again(client):
    player = asked_for(client, "7").send(reply="yes").send(do="hint")
    lit = player.page.select_one("button.hinted")
    assert (lit["name"], lit["value"]) == ("card", "7C")
    assert hand(player.send(card="7C")) == "KS" and reviews(client) == []


@pytest.mark.parametrize(
    ("rank", "wrong", "right"),
    [
        ("7", {"reply": "no"}, {"reply": "yes", "card": "7C"}),
        ("7", {"reply": "yes", "card": "KS"}, {"reply": "yes", "card": "7C"}),
        ("3", {"reply": "yes"}, {"reply": "no"}),
        ("3", {"reply": "yes", "card": "KS"}, {"reply": "no"}),
    ],
)
def test_a_wrong_reply_is_put_right_and_costs_no_cards(client, rank, wrong, right):
    player = asked_for(client, rank).send(**wrong)
    assert (hand(player), player.game.turn) == ("7H KS 7C", 5) and player.verdicts == ["wrong"]
    assert not player.page.select_one(".asked .en").has_attr("hidden")
    assert player.page.select_one("#offer .hinted")["value"] == right["reply"]
    assert player.send(**right).game.turn == 6 and player.verdicts == ["right"]
    assert [verdict for _, _, verdict in reviews(client)] == ["wrong"]


def test_a_reply_to_no_question_changes_nothing(client):
    player = seated(client, table()).send(reply="no")
    assert player.game.turn == 5 and player.page.select(".refusal")


def test_hints_and_auto_store_nothing(client):
    player = seated(client, table()).send(to="KS").send(do="hint")
    assert player.page.select_one("#offer .lit")["value"] == gaelic("K")
    assert player.send(answer=gaelic("K")).game.turn == 6
    assert "7S" in hand(seated(client, table()).send(to="7C").send(auto="1"))
    assert reviews(client) == []


def test_play_goes_on_with_the_database_down(client, monkeypatch):
    def fail(database):
        raise StorageError("down")

    for way_in in ("reading", "writing"):
        monkeypatch.setattr(Database, way_in, fail)
    player = seated(client, table()).send(to="7C").send(answer=gaelic("7"))
    assert (player.response.status_code, hand(player)) == (200, "7H KS 7C 7S")


def test_a_name_given_in_a_race_is_a_review_too(client):
    player = Player(client, f"{OPENED}&say=on")
    player.send(card="a.stock1", to="centre2").send(answer=translate(RankName("9")).gd)
    assert reviews(client) == [("nine-card", "game-choose-name", "right")]


def test_a_question_between_two_others_waits_to_be_heard(client):
    before = table(players=3, b_hand="3D", c_hand="3C 5C").with_notes(**{"c.holds": "3"})
    player = seated(client, before, computer="sharp").send(card="KS", to="b.hand").send(auto="1")
    assert player.seated.offer.stage == "listening"
    assert gaelic("3", "mairi") in player.send(do="go").said


@pytest.mark.parametrize(
    ("sets", "result"),
    [((2, 1, 1), "won"), ((2, 2, 1), "drawn"), ((1, 2, 2), "lost"), ((1, 1, 2), "lost")],
)
def test_a_game_is_drawn_only_for_those_who_share_first_place(client, sets, result):
    laid = {f"{seat}_sets": "2H 2S " * count for seat, count in zip("abc", sets, strict=True)}
    laid["a_sets"] = "2H 2S " * (sets[0] - 1)
    before = table(players=3, set=2, stock="", a_hand="7H", b_hand="7S", **laid)
    player = seated(client, before).send(auto="1")
    assert player.page.select_one("[data-result]")["data-result"] == result
    assert bool(player.page.select(".confetti")) == (result == "won")


def test_a_first_game_opens_with_three_pictures_and_a_lit_card(client):
    player = Player(client, f"{PLAY}?deal=304")
    assert len(player.page.select("#cover .how-to-play li")) == 3
    player.send(to=player.page.select_one("#board .hinted")["value"])
    player.send(answer=player.page.select_one("#offer .lit")["value"])
    assert (player.game.turn, player.teaching.coached) == (1, 2)
    assert len(reviews(client)) == 1


def test_the_opening_says_what_to_tap_and_makes_way_for_a_refusal(client):
    player = Player(client, f"{PLAY}?deal=7&players=4")
    assert player.texts(".instruction .en") == ["Ask Màiri for a five."]
    assert len(player.page.select("#board .hinted")) == 2
    player.send(to="b.hand")
    assert player.page.select(".refusal") and not player.page.select("#cover .how-to-play")


SHORT = [each for each in EVERY_OPTION_SET if dict(each.values).get("ranks") == 6]


@pytest.mark.parametrize("options", SHORT, ids=named)
def test_auto_plays_to_the_end_and_the_next_game_is_ready_to_play(client, options):
    player = Player(client, f"{PLAY}?{named(options).partition('?')[2]}&deal=9")
    player.play_until("[data-result]").send(do="go")
    match = player.game
    assert match.position.deal == 10
    assert {move.action for move in match.game.legal_moves(match.position)} == {"ask"}


def test_a_saved_game_of_format_2_still_opens(tmp_path):
    client = create_app({"DATA_DIR": tmp_path, "SECRET_KEY": "sample"}).test_client()
    client.set_cookie("cairtean-go-fish", SAMPLE.read_text().strip())
    player = Player(client, PLAY)
    match = player.game
    assert (match.position.deal, player.seated.offer.stage) == (304, "reply")
    assert match.computers == {"b": "sharp", "c": "sharp"}
    assert player.send(auto="1").game.turn == match.turn + 1
