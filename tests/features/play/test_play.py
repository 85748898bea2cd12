import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from tests.players import MOST_TURNS, NINE_ON_EIGHT, OPENED, Player, you_played
from tests.released import SAMPLES
from webapp import create_app
from webapp.cards.pack import PACK
from webapp.texts.card_names import card_name

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "address",
    [
        "spit/play?deal=402",
        "spit/play?deal=402&step=90&stocks=4&pile=choose&colours=alternate&say=on",
        "speed/play?deal=47&side=5&colours=alternate&pace=fast",
    ],
)
def test_auto_finishes_a_game_and_no_hidden_card_is_ever_named(client, address):
    seat = Player(client, f"/gd/{address}")
    for _ in range(MOST_TURNS):
        if seat.page.select("[data-result]"):
            break
        seat.send(auto="1")
        assert len(seat.cookie.value) < 1000
        tables = [t.table for step in seat.seated.at.steps for t in (step.before, step.position)]
        seen = {card for table in tables for pile in table.values() for card in pile}
        text = " ".join(seat.texts("#board, #said, #offer, #described"))
        drawn = str(seat.page.select("#board, #cover, #offer"))
        for card in set(PACK) - seen:
            assert f"#card-{card}" not in drawn and card_name(card).en not in text
    assert seat.game.position.phase == "over"


def test_a_move_is_told_and_survives_a_reload_and_another_worker(app, client):
    seat = Player(client, OPENED).send(**NINE_ON_EIGHT)
    assert you_played("9C").gd in seat.said
    assert Player(client, OPENED).said == seat.said
    other = create_app({"TESTING": True, "DATA_DIR": app.config["DATA_DIR"]}).test_client()
    other.set_cookie(seat.cookie.key, seat.cookie.value)
    assert Player(other, "/en/spit/play").said == seat.said


@pytest.mark.parametrize(
    ("fields", "rule", "english"),
    [
        ({"card": "a.stock2", "to": "centre1"}, "spit-play", "not one higher"),
        ({"card": "a.stock2", "to": "a.stock3"}, "spit-shift", "not empty"),
        ({"card": "centre1", "to": "a.stock1"}, "spit-final", "take a card back"),
        ({"card": "b.stock1", "to": "centre2"}, "spit-play", "your own cards"),
        ({"to": "centre1"}, "spit-play", "your own cards"),
        ({"do": "go"}, "spit-play", "still have a move"),
    ],
)
def test_an_illegal_move_teaches_and_changes_nothing(client, fields, rule, english):
    seat = Player(client, OPENED)
    before = seat.game
    seat.send(**fields)
    assert english in seat.texts(".refusal .en")[0]
    assert seat.texts(".refusal .gd")[0] != seat.texts(".refusal .en")[0]
    assert (seat.lit, seat.game) == ([rule], before)


def test_a_stale_repeated_or_altered_move_leaves_the_game_whole(client):
    seat = Player(client, OPENED)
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
    seat = Player(client, OPENED)
    client.set_cookie(seat.cookie.key, seat.cookie.value[:-5])
    assert "not found" in seat.send(auto="1").said
    assert seat.send(auto="1").game.turn == 1


def test_a_game_saved_in_the_first_format_still_opens(tmp_path):
    client = create_app({"DATA_DIR": tmp_path, "SECRET_KEY": "sample"}).test_client()
    cookie = SAMPLES / "spit-cookie.txt"
    client.set_cookie("cairtean-spit", cookie.read_text().strip())
    seat = Player(client, "/en/spit/play")
    assert "You played the nine of clubs" in seat.said
    assert (seat.game.pace, seat.game.computers) == ("slow", {"b": ""})
    assert (seat.teaching.says_moves, seat.teaching.missed) == (True, ("card-9C",))


def test_a_game_saved_in_the_third_format_opens(tmp_path):
    client = create_app({"DATA_DIR": tmp_path, "SECRET_KEY": "sample"}).test_client()
    client.set_cookie("cairtean-speed", (SAMPLES / "speed-cookie.txt").read_text().strip())
    seat = Player(client, "/en/speed/play")
    assert "You played the" in seat.said and seat.verdicts == ["right"]
    assert (seat.game.target, seat.teaching.lesson.made) == (7, {"play": 1})


def test_at_the_learners_pace_the_computer_only_replies(client):
    seat = Player(client, OPENED)
    assert seat.send(do="tick").game.turn == 0 and not seat.form.has_attr("data-delay")


def test_in_a_race_the_computer_can_take_the_pile_first(client):
    seat = Player(client, f"{OPENED}&pace=slow").send(do="tick")
    before = seat.game
    seat.send(**NINE_ON_EIGHT)
    assert "Calum was quicker. You still have your card." in seat.said
    assert seat.game == before


def test_a_round_ends_with_the_learners_slap_and_an_offer_to_carry_on(client):
    seat = Player(client, "/en/spit/play?deal=402&step=41")
    assert "Slap the smaller pile" in seat.said
    seat.send(to="centre1")
    assert "You slapped the left pile first" in seat.said and "cards now" in seat.said
    assert "Next round" in seat.form.text and not seat.page.select("[data-result]")
    assert seat.send(do="go").game.position.round == 2


def test_a_race_leaves_time_to_read_a_hint(client):
    seat = Player(client, f"{OPENED}&pace=fast")
    assert int(seat.form["data-delay"]) < int(seat.send(do="hint").form["data-delay"]) == 6000


def test_the_link_to_a_finished_game_starts_it_again(client):
    seat = Player(client, "/en/speed/play?deal=2777&step=36&target=1")
    seat.play_until("[data-result]")
    assert Player(client, "/en/speed/play").page.select("[data-result]")
    assert Player(client, "/en/speed/play?deal=2777&step=36").game.turn == 0


def test_a_speed_match_runs_to_its_target(client):
    seat = Player(client, "/en/speed/play?deal=2777&step=36&target=25")
    seat.play_until("[data-result=won]")
    points = seat.game.points
    assert points["a"] > 0 and "won the match" not in seat.said
    assert "You won the match!" in Player(client, f"/en/speed/play?target={points['a']}").said
    Player(client, "/en/speed/play?target=25")
    assert seat.send(do="go").game.points == points
    assert seat.game.position.phase == "ready"


def test_a_win_with_no_points_says_why(client):
    stamp = ""
    for deal in range(1, 11):
        seat = Player(client, f"/en/speed/play?deal={deal}&replacing={stamp}").play_until(
            "[data-result]"
        )
        if seat.game.position.winner == "a" and not seat.game.points["a"]:
            break
        stamp = seat.game.stamp
    assert seat.texts("[data-result=won] .en") == [
        "You won the game! Calum's stock was empty. You got no points."
    ]
    assert seat.texts(".headline .en") == ["You won!"] and seat.page.select(".confetti")


def test_play_from_here_asks_first_and_gives_that_table_every_time(client):
    from_here = f"{OPENED}&text=gd&fresh=1"
    seat = Player(client, from_here)
    table = seat.game.position
    for _ in range(2):
        moved_on = seat.send(auto="1").game
        asked = BeautifulSoup(client.get(from_here).text, "html.parser")
        assert Player(client, asked.select_one("#resume")["href"]).game == moved_on
        seat = Player(client, asked.select_one("#replace")["href"])
        assert (seat.game.position, seat.form["action"]) == (table, "/en/spit/play?text=gd")


def test_a_match_between_games_is_resumed_and_not_replaced_unasked(client):
    seat = Player(client, "/en/speed/play?deal=2777&step=36&target=25").play_until("[data-result]")
    match = seat.game
    assert 'id="replace"' in client.get("/en/speed/play?deal=5&step=3&fresh=1").text
    assert Player(client, "/en/speed/play").game == match


def test_a_lesson_is_one_tap_away_and_the_main_button_at_the_end(client):
    Player(client, "/en/speed/play?deal=2777&step=36&lesson=first-race")
    seat = Player(client, "/gd/speed/play")
    assert seat.page.select_one("#standing #lesson")["href"] == "/gd/learn/first-race"
    (main,) = seat.play_until("[data-result]").page.select("#offer .primary")
    assert main["href"] == "/gd/learn/first-race"
    assert not Player(client, "/en/speed/play?deal=3").page.select("#lesson")


@pytest.mark.parametrize("query", ["deal=5", "side=5", "new=1", "deal=5&lesson=speed", "fresh=1"])
def test_whatever_would_replace_a_game_under_way_asks_first(client, query):
    match = Player(client, "/en/speed/play?deal=2777").send(do="go").game
    asked = BeautifulSoup(client.get(f"/en/speed/play?{query}").text, "html.parser")
    assert Player(client, "/en/speed/play").game == match
    replacing = asked.select_one("#replace")["href"]
    seat = Player(client, replacing)
    assert seat.game.turn == 0
    # The link that agreed to lose one game does not lose the next.
    match = seat.send(do="go").game
    client.get(replacing)
    assert Player(client, "/en/speed/play").game == match


def test_the_settings_change_the_target_at_once_but_ask_before_a_new_game(client):
    seat = Player(client, "/en/speed/play?deal=2777&step=36&target=25").play_until("[data-result]")
    match, (how, new) = seat.game, seat.page.select("#settings form")
    assert how.select("[name=target]") and not how.select("[name=new]")
    changed = Player(client, "/en/speed/play?pace=learner&say=off&target=20").game
    assert changed == replace(match, target=20)
    asked = client.get(
        "/en/speed/play", query_string={"new": new.select_one("[name=new]")["value"]}
    )
    assert 'id="replace"' in asked.text


@pytest.mark.parametrize("lesson", ["../x", "a b", "à", "x" * 61])
def test_a_lesson_that_is_no_id_is_refused(client, lesson):
    assert client.get("/en/speed/play", query_string={"lesson": lesson}).status_code == 400


def test_an_english_call_is_not_respelt(client):
    assert Player(client, "/en/spit/play?deal=402").texts(".said-aloud") == ["Spit!"]
