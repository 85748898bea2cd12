"""With level=aloud a tap is the move, and nothing is marked."""

import pytest

from tests.players import NINE_ON_EIGHT, OPENED, Player


@pytest.mark.parametrize(
    "address", ["gd/go-fish/play?deal=304", "en/go-fish/play?deal=304&level=aloud"]
)
def test_a_tap_asks_and_its_sentence_is_shown_to_be_said(client, address):
    player = Player(client, f"/{address}")
    player.send(to=player.page.select_one(".near button")["value"])
    assert player.game.turn == 1 and player.verdicts == []
    assert player.texts("#said .from-own .gd") == ["A bheil a h-aon agad?"]
    assert client.get("/en/progress.json").json["reviews"] == []


@pytest.mark.parametrize("by", ["reply", "card"])
def test_one_tap_hands_the_cards_over(client, by):
    player = Player(client, "/gd/go-fish/play?deal=304")
    while player.seated.offer.best.action != "give":
        player.send(auto="1")
    rank, turn = player.seated.offer.best.rank, player.game.turn
    assert player.send(reply="no").game.turn == turn
    assert player.texts(".refusal .en")[0].startswith("You have a")
    card = player.page.select_one(f".near button[value^='{rank}']")["value"]
    player.send(**{by: "yes" if by == "reply" else card})
    assert player.game.moves[0].action == "give" and player.game.turn == turn + 1


def test_the_level_goes_by_the_language_until_one_is_chosen(client):
    assert (
        Player(client, "/gd/go-fish/play").page.select_one("[name=level][checked]")["value"]
        == "aloud"
    )
    assert (
        Player(client, "/en/go-fish/play").page.select_one("[name=level][checked]")["value"]
        == "auto"
    )
    Player(client, "/en/go-fish/play?level=type")
    assert (
        Player(client, "/gd/go-fish/play").page.select_one("[name=level][checked]")["value"]
        == "type"
    )


def test_in_a_race_it_ends_the_questions_and_shows_the_cards_name(client):
    Player(client, f"{OPENED}&say=on")
    player = Player(client, "/en/spit/play?level=aloud").send(**NINE_ON_EIGHT)
    assert player.texts("#said .from-own .gd") == ["naoi nan trofannan"]
