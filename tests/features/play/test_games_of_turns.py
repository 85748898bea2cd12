"""Playing Crazy Eights, Cheat and Catch the Ten through the page."""

import pytest
from msgspec.structs import replace

from tests.players import MOST_TURNS, Player, match_at, sit_down
from tests.positions import position
from webapp.features.play.teaching import Seated, Teaching

GAMES = [
    "crazy-eights?deal=19&players=3&twos=draw",
    "cheat?deal=12&ranks=6",
    "catch-the-ten?deal=4",
]


def seated(client, game, level="type", notes=None, **table):
    at = replace(position(game, **table), to_move="a").with_notes(**notes or {})
    return sit_down(client, Seated(match_at(at, "a"), "a", Teaching(level=level)))


def reviews(client):
    return client.get("/en/progress.json").json["reviews"]


def by_hand(player):
    """Makes the best move with the page's own fields, and says what the hint says."""
    seated = player.seated
    if seated.offer.best is None:
        return player.send(do="go")
    taps = seated.match.game.coach.advice(seated.at.seen, seated.offer.best).taps
    if taps.to in [reply.value for reply in seated.offer.replies]:
        return player.send(reply=taps.to)
    player.send(card=list(taps.cards), to=taps.to)
    if not player.page.select(".asking"):
        return player
    words = player.send(card=list(taps.cards), do="hint").page.select_one(
        "#offer .advice .gd, .option.lit"
    )
    player.send(card=list(taps.cards), answer=words.get("value") or words.text)
    assert player.verdicts == ["right"]
    return player


@pytest.mark.slow
@pytest.mark.parametrize("level", ["pick", "tiles", "type", "aloud"])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_at_every_level(client, game, level):
    player = Player(client, f"/en/{game.replace('?', '/play?')}&level={level}&computer=sharp")
    for _ in range(MOST_TURNS):
        if player.page.select("[data-result]"):
            break
        turn = player.game.turn
        assert by_hand(player).game.turn > turn
    assert len(client.get("/en/progress.json").json["games"]) == 1


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("Seo seachd nan spaidean.", "right"),
        ("seachd nan spaidean", "right"),
        ("seo seachd nan spaidan", "nearly"),
        ("Seo seachd nan cridheachan.", "wrong"),
    ],
)
def test_a_card_is_played_by_its_name(client, answer, verdict):
    player = seated(
        client, "crazy-eights", pile="7H", a_hand="7S 2D 3D", b_hand="4C 5C", stock="9c"
    )
    player.send(to="7S").send(answer=answer)
    assert player.verdicts == [verdict]
    assert ("7S" in player.game.position.table["pile"]) == (verdict != "wrong")
    assert verdict != "right" or reviews(client)[0]["word"] == "card-7S"


def test_a_player_who_can_play_may_not_draw_and_is_not_told_the_name(client):
    player = seated(client, "crazy-eights", pile="7H", a_hand="7S 2D", b_hand="4C", stock="9c")
    for tap in ({"reply": "draw"}, {"to": "stock"}):
        assert "You still have a move." in player.send(**tap).said and "spaidean" not in player.said
        assert player.lit == ["crazy-eights-draw"]


@pytest.mark.parametrize(
    ("answer", "verdict", "charged"),
    [
        ("Seo dà chairt. 'S e rìgh a th' anns gach tè.", "right", "two"),
        ("seo dà chairt is e rìgh a tha anns gach tè", "right", "two"),
        ("Seo trì cairtean. 'S e rìgh a th' anns gach tè.", "wrong", "two"),
        ("Seo dà chairt. 'S e còig a th' anns gach tè.", "wrong", "king"),
        ("Seo dà chairt. Tha rìgh agam.", "wrong", "each-is"),
    ],
)
def test_a_claim_is_marked_as_said_and_a_miss_is_charged_to_its_part(
    client, answer, verdict, charged
):
    player = seated(client, "cheat", a_hand="5H 9D 2C", b_hand="3H 4H", c_hand="6H 7H")
    player.send(card=["5H", "9D"], to="K").send(card=["5H", "9D"], answer=answer)
    assert (player.verdicts, reviews(client)[0]["word"]) == ([verdict], charged)


def test_too_many_cards_are_refused_with_the_rule(client):
    player = seated(client, "cheat", a_hand="5H 9D 2C 3C 4C", b_hand="3H", c_hand="6H")
    assert player.send(card=["5H", "9D", "2C", "3C", "4C"], to="K").lit == ["cheat-claim"]
    assert player.game.turn == 0


def test_a_claim_is_heard_in_gaelic_alone_and_either_reply_is_allowed(client):
    player = Player(client, "/en/cheat/play?deal=12&ranks=6")
    player.play_until(".asked")
    player = sit_down(client, player.seated.with_teaching(coached=0))
    english = player.page.select_one(".asked .in-english span").text
    assert not player.page.select(".of-sign") and english not in " ".join(player.texts("#log"))
    assert not player.send(reply="doubt").verdicts and player.page.select(".centre .of-row")


def test_a_trick_stays_until_a_person_says_whose_it_is(client):
    player = Player(client, "/en/catch-the-ten/play?deal=2").play_until(".asked")
    assert len(player.page.select(".of-trick .card")) == 4
    taker = player.game.position.to_move
    right, wrong = "ab" if taker in "ac" else "ba"
    assert player.send(reply=wrong).verdicts == ["wrong"] and player.page.select(".asked")
    assert player.send(reply=right).verdicts == ["right"]
    assert len(player.game.position.table[f"{right}.won"]) == 4
