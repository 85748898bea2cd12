"""What the table explains, in the games whose hands are spread."""

from tests.players import Player


def test_a_rounds_points_are_reckoned_up(client):
    seat = Player(client, "/en/catch-the-ten/play?deal=2").play_until(".summary")
    reckoned = [int(one.split()[0]) for one in seat.texts(".summary .told .en") if ": " in one]
    scores = seat.game.position.notes
    assert sum(reckoned) == int(scores["a.score"]) + int(scores["b.score"]) >= 30


def test_a_wrong_claim_to_a_trick_says_who_won_it(client):
    seat = Player(client, "/en/catch-the-ten/play?deal=55&step=4&level=type").send(reply="a")
    assert seat.verdicts == ["wrong"]
    assert seat.texts(".advice .en") == ["Calum won with the ace of spades."]


def test_a_near_miss_keeps_both_sentences_and_is_respelt_as_it_is_shown(client):
    seat = Player(client, "/en/cheat/play?deal=12&ranks=6&level=type")
    seat.send(card="AD", to="A", answer="seo aon cairt. 's e aon a th' innte")
    assert seat.texts(".verdict b")[0] == "Seo aon chairt. 'S e aon a th' innte."
    assert "HUUN" not in seat.texts(".verdict .respelling")[0]
