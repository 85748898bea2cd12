import io
from collections import Counter

import pytest

from tests.players import Player
from webapp.features.play import results
from webapp.features.rules.deals import demonstration
from webapp.games import GAMES
from webapp.storage.database import StorageError

SHORT = "/en/go-fish/play?deal=9&set=2&ranks=6"


def tally(page):
    return {one["data-tally"]: int(one.text) for one in page.select("[data-tally]")}


def test_a_beginner_is_offered_the_short_game_until_they_begin(client):
    short = Player(client, "/en/go-fish/play").page.select_one("#offer a.primary")["href"]
    player = Player(client, short)
    assert dict(player.game.position.options.values) == {"players": 2, "set": 2, "ranks": 6}
    assert player.page.select("#board .hinted") and not player.page.select("#short-game")


def test_the_computer_has_many_things_to_say_and_a_set_is_named(client):
    player, heard = Player(client, "/en/go-fish/play?deal=805"), Counter()
    while not player.page.select("[data-result]"):
        heard.update(player.texts("#said .speech .pair > .en"))
        player.send(auto="1")
    said = " ".join(heard)
    for words in ("My turn", "All right", "I am sorry", "I don't have", "I got 2", "Each one is"):
        assert words in said
    assert player.page.select(".of-sets [role=img] .card-name")


def test_only_the_last_exchange_is_on_the_table_and_the_log_has_more(client):
    player = Player(client, "/en/go-fish/play?deal=805")
    for _ in range(6):
        player.send(auto="1")
    assert len(player.page.select("#said .speech")) <= 3 < len(player.page.select("#log .speech"))


@pytest.mark.parametrize("step", [1, 2, 4])
def test_taking_over_tells_the_step_and_any_answer_that_it_waited_for(client, step):
    player = Player(client, f"/en/go-fish/play?deal=304&step={step}")
    assert player.game.moves[0] == demonstration(GAMES["go-fish"].options(), 304).moves[step]
    assert any(word in player.said for word in ("Yes. Here you are.", "No."))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_taking_over_at_the_end_leaves_something_to_play(client, game):
    last = demonstration(game.options(), game.example_deal).last
    player = Player(client, f"/en/{game.id}/play?deal={game.example_deal}&step={last}")
    assert not player.game.is_over and player.page.select("#auto")


def test_a_result_stays_with_the_last_exchange_the_scores_and_the_record(client, read):
    player = Player(client, SHORT).play_until("[data-result]")
    result = player.page.select_one("[data-result]")
    assert "You got" in result.text and "Calum got" in result.text
    assert player.page.select(".summary .from-own") and not player.page.select("[name=auto]")
    record = {"won": 0, "lost": 0, result["data-result"]: 1}
    again = Player(client, "/en/go-fish/play")
    assert again.said == player.said and tally(again.page) == record == tally(read("/en/progress"))
    assert sum(tally(again.send(do="go").play_until("[data-result]").page).values()) == 2


def test_the_record_is_backed_up_restored_once_and_deleted(app, client):
    player = Player(client, SHORT).play_until("[data-result]")
    backup = client.get("/en/progress.json")
    assert [one["game"] for one in backup.json["games"]] == ["go-fish"]
    other = app.test_client()
    token = Player(other, SHORT).hidden["csrf_token"]
    for told in ("Your games were restored.", "There is nothing new"):
        form = {"csrf_token": token, "backup": (io.BytesIO(backup.data), "backup.json")}
        assert told in other.post("/en/progress/restore", data=form, follow_redirects=True).text
    assert other.get("/en/progress.json").json["games"] == backup.json["games"]

    client.post("/en/progress/delete", data={"csrf_token": player.hidden["csrf_token"]})
    with app.extensions["database"].reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM finished_games").scalar() == 1


def test_a_game_ends_with_no_record_when_the_database_is_down(client, monkeypatch):
    def fail():
        raise StorageError("down")

    monkeypatch.setattr(results, "learner", fail)
    player = Player(client, SHORT).play_until("[data-result]")
    assert player.response.status_code == 200 and tally(player.page) == {}
