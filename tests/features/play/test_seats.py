"""No seat is special: a person can have any of them, and people can have them all."""

from itertools import cycle, islice

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from tests.players import do, match_at, sit_down
from tests.positions import EVERY_OPTION_SET, named, options_of, position, start
from webapp.features.play.outcome import Outcome
from webapp.features.play.parts import parts_of
from webapp.features.play.scene import scene
from webapp.features.play.teaching import Seated, Teaching
from webapp.games import GAMES
from webapp.texts.wording import translate

pytestmark = pytest.mark.slow

MOST_ACTIONS = 20_000


def by_hand(seated):
    """Follows the hint, with only the taps and buttons that the seat is offered."""
    offer = seated.offer
    if offer.best is None:
        return do(seated, do="go")
    cards, to = seated.match.game.coach.advice(seated.at.seen, offer.best).taps
    if to in [reply.value for reply in offer.replies]:
        return do(seated, card=list(cards), reply=to)
    places = [*offer.places, *(sign.value for sign in offer.signs)]
    if to not in places:  # with one opponent, the card alone sends it
        cards, (to,) = (), cards
    assert set(cards) <= set(offer.cards) and to in places
    return do(seated, card=list(cards), to=to)


def played_out(match):
    for seat in islice(cycle(match.people), MOST_ACTIONS):
        if match.is_over:
            return match
        if match.is_waiting(seat):
            assert not all(map(match.is_waiting, match.people))
            continue
        outcome = by_hand(Seated(match, seat, Teaching(says_moves=False)))
        assert outcome.is_plain and outcome.seated.match != match
        match = outcome.seated.match
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
def test_a_whole_game_with_a_person_at_each_seat_and_at_several(options):
    dealt = start(options, 47).position
    for people in {*dealt.seats, dealt.seats[-2:], dealt.seats}:
        match = played_out(match_at(dealt, *people))
        results = [scene(Outcome(Seated(match, seat))).result for seat in dealt.seats]
        winner = match.position.winner
        winners = 2 if options.game == "catch-the-ten" else bool(winner)
        assert results.count("won") == winners and ("drawn" in results) != bool(winner)
        assert not winner or results[dealt.seats.index(winner)] == "won"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_is_drawn_for_whichever_seat_the_person_has(client, game):
    dealt = game.start(game.options(), game.example_deal).position
    player = sit_down(client, Seated(match_at(dealt, "b"), "b"))
    assert player.page.select_one("[data-seat]")["data-seat"] == "b"
    assert player.texts(".near strong") == ["You"]
    assert {spot["data-place"][0] for spot in player.page.select(".near .spot")} == {"b"}
    assert "Mòrag" in player.texts(".far strong")
    assert player.send(auto="1").game.turn == 1


def test_a_race_between_people_starts_when_both_are_ready():
    match = match_at(start(options_of("speed"), 2777).position, "a", "b").passed_by("b")
    assert (match.position.phase, match.is_waiting("b")) == ("ready", True)
    assert match.passed_by("b") == match
    assert match.passed_by("a").position.phase == "playing"


def test_whoever_is_second_to_a_pile_is_told_who_was_quicker():
    table = position("speed", centre1="8S", centre2="KS", a_hand="9C 3C", b_hand="9H 3H")
    match = match_at(replace(table, names=("seumas", "mairi")), "a", "b")
    match = do(Seated(match, "a", Teaching(says_moves=False)), card="9C", to="centre1").seated.match
    late = do(Seated(match, "b"), card="9H", to="centre1")
    assert translate(late.refusal[0]).en == "Seumas was quicker." and late.seated.match == match


def test_only_the_person_who_is_asked_can_answer():
    table = position("go-fish", players=3, stock="2c", a_hand="7H", b_hand="3D", c_hand="4D")
    names = ("calum", "seumas", "morag")
    match = match_at(replace(table, to_move="a", names=names), "a", "b", "c")
    asking = do(Seated(match, "a", Teaching(level="type")), card="7H", to="b.hand").asking
    assert asking.question.solution.gd == "A Sheumais, a bheil seachd agad?"
    match = match.moved(asking.move)
    assert [match.is_waiting(seat) for seat in "abc"] == [True, False, True]
    for seat in "ac":
        assert do(Seated(match, seat), reply="no").seated.match == match
        assert do(Seated(match, seat), auto="1").seated.match.position == match.position
    assert do(Seated(match, "b"), reply="no").seated.match.position.table["a.hand"] == ("7H", "2C")


def test_a_watcher_hears_the_game_and_has_nothing_to_press(app):
    match = match_at(start(options_of("go-fish"), 304).position, "a", "b")
    match = match.moved(match.offer("a").best)
    with app.test_request_context("/en/go-fish/play"):
        app.preprocess_request()
        page = "".join(parts_of(scene(Outcome(Seated(match, None))), "both").values())
    assert "Mòrag" in page and "Calum, do you have" in BeautifulSoup(page, "html.parser").text
    assert "<button" not in page
