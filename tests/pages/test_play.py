import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from webapp import create_app
from webapp.cards.pack import PACK
from webapp.games import GAMES
from webapp.pages.play.saved import saved_match
from webapp.texts.card_names import card_name

# Deal 402 after the first spit: the ace of clubs and eight of spades are in the middle.
OPENED = "/en/spit/play?deal=402&step=1"
NINE_ON_EIGHT = {"card": "a.stock1", "to": "centre2"}


class Seat:
    """A reader with no JavaScript."""

    def __init__(self, client, url):
        self.client = client
        self.see(client.get(url))

    def see(self, response):
        self.response = response
        # The rules are most of the page, and they name cards in their examples.
        self.html = response.text.partition('<section class="reading"')[0]
        self.page = BeautifulSoup(self.html, "html.parser")
        self.form = self.page.select_one("form#move")
        self.hidden = {box["name"]: box["value"] for box in self.form.select("[type=hidden]")}
        self.said = " ".join(self.page.select_one("#said").get_text().split())
        return self

    def send(self, **fields):
        data = {**self.hidden, **fields}
        return self.see(self.client.post(self.form["action"], data=data, follow_redirects=True))

    @property
    def lit(self):
        return re.findall(r'class="rule lit" id="(.*?)"', self.response.text)

    @property
    def cookie(self):
        return self.client.get_cookie(f"cairtean-{self.form['action'].split('/')[2]}")

    @property
    def game(self):
        headers = {"Cookie": f"{self.cookie.key}={self.cookie.value}"}
        with self.client.application.test_request_context(headers=headers):
            return saved_match(GAMES[self.cookie.key.removeprefix("cairtean-")])


@pytest.mark.parametrize(
    "address",
    [
        "spit/play?deal=402",
        "spit/play?deal=402&step=90&stocks=4&pile=choose&colours=alternate&say=on",
        "speed/play?deal=47&side=5&colours=alternate&pace=fast",
    ],
)
def test_auto_finishes_a_game_and_no_hidden_card_is_ever_named(client, address):
    seat = Seat(client, f"/gd/{address}")
    while not seat.page.select("[data-result]"):
        assert seat.game.turn < 1000
        seat.send(auto="1")
        assert len(seat.cookie.value) < 900
        game = seat.game
        tables = [game.before.table, *(step.position.table for step in game.steps)]
        seen = {card for table in tables for at in table if at != "b.hand" for card in table[at]}
        text = seat.page.get_text()
        for card in set(PACK) - seen:
            assert f"#card-{card}" not in seat.html and card_name(card).en not in text
    assert seat.game.position.phase == "over"


def test_a_move_is_told_and_survives_a_reload_and_another_worker(app, client):
    seat = Seat(client, OPENED).send(**NINE_ON_EIGHT)
    assert "Chluich thu naoi nan trofannan" in seat.said
    assert Seat(client, OPENED).said == seat.said
    other = create_app({"TESTING": True, "DATA_DIR": app.config["DATA_DIR"]}).test_client()
    other.set_cookie(seat.cookie.key, seat.cookie.value)
    assert Seat(other, "/en/spit/play").said == seat.said


@pytest.mark.parametrize(
    ("fields", "rule", "gaelic", "english"),
    [
        ({"card": "a.stock2", "to": "centre1"}, "spit-play", "nas àirde", "not one higher"),
        ({"card": "a.stock2", "to": "a.stock3"}, "spit-shift", "falamh", "not empty"),
        ({"card": "centre1", "to": "a.stock1"}, "spit-final", "air ais", "take a card back"),
        ({"card": "b.stock1", "to": "centre2"}, "spit-play", "agad fhèin", "your own cards"),
        ({"to": "centre1"}, "spit-play", "agad fhèin", "your own cards"),
        ({"do": "go"}, "spit-play", "Tha gluasad agad", "still have a move"),
    ],
)
def test_an_illegal_move_teaches_and_changes_nothing(client, fields, rule, gaelic, english):
    seat = Seat(client, OPENED)
    before = seat.game
    seat.send(**fields)
    assert gaelic in seat.said and english in seat.said
    assert (seat.lit, seat.game) == ([rule], before)


def test_a_stale_repeated_or_altered_move_leaves_the_game_whole(client):
    seat = Seat(client, OPENED)
    old = dict(seat.hidden)
    after = seat.send(**NINE_ON_EIGHT).game
    assert seat.send(**old, **NINE_ON_EIGHT).response.status_code == 409
    assert "old page" in seat.said
    for altered in ({"to": "<b>"}, {"do": "win"}, {}):
        assert seat.send(**altered).response.status_code == 400
        assert "has not changed" in seat.said
    assert client.post("/en/spit/play", data={"auto": "1"}).status_code == 400
    assert seat.game == after


def test_a_damaged_cookie_gets_a_new_game_and_the_reason(client):
    seat = Seat(client, OPENED)
    client.set_cookie(seat.cookie.key, seat.cookie.value[:-5])
    assert "not found" in seat.send(auto="1").said
    assert seat.send(auto="1").game.turn == 1


def test_a_game_saved_in_the_first_format_still_opens(tmp_path):
    client = create_app({"DATA_DIR": tmp_path, "SECRET_KEY": "sample"}).test_client()
    cookie = Path(__file__).parent / "samples" / "spit-cookie.txt"
    client.set_cookie("cairtean-spit", cookie.read_text().strip())
    seat = Seat(client, "/en/spit/play")
    assert "You played the nine of clubs" in seat.said
    assert (seat.game.pace, seat.game.say_it, seat.game.missed) == ("slow", True, ("9C",))


def test_auto_makes_the_hinted_move(client):
    seat = Seat(client, OPENED)
    hinted = re.match(r"Cluich (.*?)\.", seat.send(do="hint").said)[1]
    assert f"Chluich thu {hinted}." in seat.send(auto="1").said


def test_at_the_learners_pace_the_computer_only_replies(client):
    seat = Seat(client, OPENED)
    assert seat.send(do="tick").game.turn == 0 and not seat.form.has_attr("data-delay")


def test_in_a_race_the_computer_can_take_the_pile_first(client):
    seat = Seat(client, f"{OPENED}&pace=slow").send(do="tick")
    before = seat.game
    seat.send(**NINE_ON_EIGHT)
    assert "Calum was quicker. You still have your card." in seat.said
    assert seat.game == before


def test_a_round_ends_with_the_learners_slap_and_an_offer_to_carry_on(client):
    seat = Seat(client, "/en/spit/play?deal=402&step=41")
    assert "Slap the smaller pile" in seat.said
    seat.send(to="centre1")
    assert "You slapped the left pile first" in seat.said and "cards now" in seat.said
    assert "Next round" in seat.form.text and not seat.page.select("[data-result]")
    assert seat.send(do="go").game.position.round == 2


def test_a_race_leaves_time_to_read_a_hint(client):
    seat = Seat(client, f"{OPENED}&pace=fast")
    assert int(seat.form["data-delay"]) < int(seat.send(do="hint").form["data-delay"]) == 6000


def test_the_link_to_a_finished_game_starts_it_again(client):
    seat = Seat(client, "/en/speed/play?deal=2777&step=36")
    while not seat.page.select("[data-result]"):
        seat.send(auto="1")
    assert Seat(client, "/en/speed/play").page.select("[data-result]")
    assert Seat(client, "/en/speed/play?deal=2777&step=36").game.turn == 0


def test_say_it_to_play_it(client):
    seat = Seat(client, f"{OPENED}&say=on").send(**NINE_ON_EIGHT)
    offered = [button["value"] for button in seat.form.select("[name=answer]")]
    assert len(offered) == 4 and "naoi nan trofannan" in offered
    assert seat.html.count("naoi nan trofannan") == 2  # that button's value and its text
    seat.send(answer="naoi nan spaidean")
    assert seat.page.select_one(".verdict")["data-verdict"] == "wrong" and seat.game.turn == 0
    seat.send(answer="  Naoi nan Clubaichean. ")
    assert (seat.game.turn, seat.game.missed) == (1, ("9C",))
    while not seat.page.select(".missed"):
        seat.send(auto="1")
    assert seat.page.select_one(".missed .button")["href"] == "/en/practice?words=card-9C"


def test_a_speed_match_runs_to_its_target(client):
    seat = Seat(client, "/en/speed/play?deal=2777&step=36&target=25")
    while not seat.page.select("[data-result=won]"):
        seat.send(auto="1")
    points = seat.game.points
    assert points[0] > 0 and "won the match" not in seat.said
    assert "You won the match!" in Seat(client, f"/en/speed/play?target={points[0]}").said
    Seat(client, "/en/speed/play?target=25")
    assert seat.send(do="go").game.points == points
    assert seat.game.position.phase == "ready"
