"""Hints, coaching, and say it to play it."""

import pytest

from tests.players import NINE_ON_EIGHT, OPENED, Player, you_played
from webapp.cards.position import card_of
from webapp.features.play.teaching import COACHED_MOVES
from webapp.texts.card_names import card_name, rank_of

NINE = rank_of("9C")


def hinted(seat):
    return {(spot.input or spot)["value"] for spot in seat.page.select("#board .hinted")}


@pytest.mark.parametrize("game", ["spit", "speed"])
def test_only_a_first_game_opens_with_the_pictures_and_coached_moves(client, game):
    seat = Player(client, f"/en/{game}/play?deal=402")
    assert len(seat.page.select("#cover .how-to-play li")) == 3
    seat.send(do="go")
    for _ in range(30):
        if not seat.page.select(".advice"):
            break
        assert seat.page.select("#move .hinted") and not seat.page.select(".opening")
        coached = seat.teaching.coached
        seat.send(auto="1")
    assert (coached, seat.teaching.coached) == (1, 0) and seat.game.turn > COACHED_MOVES
    seat = Player(client, f"/en/{game}/play?deal=5&replacing={seat.game.stamp}")
    assert not seat.page.select(".opening") and "how-to-play" in seat.response.text
    assert not seat.send(do="go").page.select(".advice")


def test_a_hint_is_in_both_languages_and_lights_the_move_that_auto_makes(client):
    seat = Player(client, f"{OPENED}&pace=slow")
    assert not hinted(seat)
    seat.send(do="hint")
    move = seat.seated.offer.best
    card = card_of(seat.game.position, move)
    assert hinted(seat) == {move.source, move.target}
    assert not seat.page.select_one(".advice .en").has_attr("hidden")
    assert card_name(card).gd in seat.texts(".advice .gd")[0]
    assert you_played(card).gd in seat.send(auto="1").said


def test_a_hint_for_a_lone_spit_card_names_a_pile_that_can_be_tapped(client):
    seat = Player(client, "/en/spit/play?deal=3&step=116").send(do="hint")
    assert (seat.texts(".advice .en"), hinted(seat)) == (["Choose the left pile."], {"centre1"})


def test_the_rank_alone_is_asked_for_first(client):
    seat = Player(client, f"{OPENED}&say=on").send(**NINE_ON_EIGHT)
    offered = [button["value"] for button in seat.form.select("[name=answer]")]
    assert len(set(offered)) == len(seat.form.select("[name=answer] .respelling")) == 4
    assert NINE.gd in offered and all(" " not in name or name[:2] == "a " for name in offered)
    seat.send(answer=rank_of("8C").gd)
    assert seat.page.select_one(".verdict")["data-verdict"] == "wrong" and seat.game.turn == 0
    seat.send(answer=f" {NINE.gd.title()}. ")
    assert (seat.game.turn, seat.teaching.missed) == (1, (NINE.id,))


@pytest.mark.parametrize("blank", ["", "  "])
def test_an_empty_name_is_no_answer(client, blank):
    seat = Player(client, f"{OPENED}&say=on").send(**NINE_ON_EIGHT)
    before = seat.seated
    seat.send(answer=blank)
    assert seat.page.select(".asking") and (seat.verdicts, seat.seated) == ([], before)


def test_a_name_is_marked_as_it_was_asked_for(client):
    seat = Player(client, f"{OPENED}&say=on").send(**NINE_ON_EIGHT, rung="type")
    assert seat.page.select("input#answer")
    assert seat.send(answer=NINE.gd).verdicts == ["wrong"] and seat.page.select("input#answer")
    assert seat.send(answer=card_name("9C").gd).verdicts == ["right"]


def test_the_whole_name_is_right_too(client):
    seat = Player(client, f"{OPENED}&say=on").send(**NINE_ON_EIGHT, answer=card_name("9C").gd)
    assert (seat.game.turn, seat.teaching.missed) == (1, ())


def test_missed_names_outlast_the_game_and_practice_leads_back(client):
    seat = Player(client, "/en/speed/play?deal=2777&step=1&say=on")
    seat.play_until(".hinted input")
    move = seat.seated.offer.best
    seat.send(card=move.cards[0], to=move.target, answer="x").play_until("#said .missed")
    missed = rank_of(move.cards[0])
    link = seat.page.select_one(".missed > .button")["href"]
    assert link == f"/en/practice?words={missed.id}&back=speed"
    assert seat.texts(".missed li .gd") == [missed.gd]
    assert client.get(link, follow_redirects=True).status_code == 200
    assert seat.send(do="go").teaching.missed == (missed.id,)


def test_a_missed_name_is_let_go_once_it_is_given_unaided(client):
    seat = Player(client, f"{OPENED}&say=on").send(**NINE_ON_EIGHT, answer="x")
    assert seat.teaching.missed
    seat = Player(client, f"{OPENED}&new=1&replacing={seat.game.stamp}").send(
        **NINE_ON_EIGHT, answer=NINE.gd
    )
    assert not seat.teaching.missed


def test_auto_on_an_open_question_moves_the_card_that_was_asked_about(client):
    seat = Player(client, "/en/speed/play?deal=2777&step=1&say=on")
    moves = seat.game.game.coach.card_moves(seat.game.position, "a")
    other = next(move for move in moves if move != seat.seated.offer.best)
    seat.send(card=other.cards[0], to=other.target)
    assert seat.page.select(".asking") and seat.send(auto="1").game.moves[0] == other
