import re
from urllib.parse import urlsplit

import pytest

from webapp.cards.pack import PACK
from webapp.games import GAMES
from webapp.texts.card_names import card_name
from webapp.texts.rulebook import rulebook

NEED_NO_STEP = {"spit-aim", "spit-final"}


def words(element):
    return " ".join(element.get_text().split())


def test_the_record_has_the_public_form(client):
    record = client.get("/api/spit/42").json
    assert list(record) == ["game", "deal", "options", "winner", "steps"]
    assert record["options"] == {"stocks": 5, "pile": "slap", "colours": "any"}
    first = record["steps"][0]
    assert list(first) == ["action", "player", "rules", "say", "table"]
    assert (first["action"], first["player"], first["table"]["centre1"]) == ("deal", None, "")
    assert re.fullmatch(r"\w[shdc] \w[SHDC]", first["table"]["a.stock2"])
    speed = client.get("/api/speed/2777?side=10").json
    assert (speed["options"], speed["winner"]) == ({"side": 10, "colours": "any"}, "a")
    assert speed["score"] == len(speed["steps"][-1]["table"]["b.stock"].split()) > 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("place", ["", "/7/3?colours=alternate"])
def test_each_show_me_link_shows_its_rule(client, read, game, place):
    page = read(f"/en/{game}{place}")
    for rule in rulebook(game).rules:
        link = page.select_one(f"#{rule.id} .show-me")
        assert (link is None) == (rule.id in NEED_NO_STEP)
        if link:
            url = urlsplit(link["href"])
            deal, step = url.path.split("/")[-2:]
            record = client.get(f"/api/{game}/{deal}?{url.query}").json
            assert rule.id in record["steps"][int(step)]["rules"]
            assert f'class="rule lit" id="{rule.id}"' in client.get(link["href"]).text


@pytest.mark.parametrize(("game", "common"), [("spit", "turn shift"), ("speed", "draw")])
def test_the_example_is_short_and_meets_the_common_rules_early(client, game, common):
    steps = client.get(f"/api/{game}/{GAMES[game].example_deal}").json["steps"]
    early = {rule for step in steps[:12] for rule in step["rules"]}
    assert early >= {f"{game}-{rule}" for rule in f"deal start play wrap stuck {common}".split()}
    assert len(steps) < 120


def test_the_page_tells_the_same_step_as_the_record(client, read):
    step = client.get("/api/spit/42?stocks=4").json["steps"][70]
    page = read("/gd/spit/42/70?stocks=4")
    assert words(page.select_one("#said [lang=gd]")) == step["say"]["gd"]
    assert words(page.select_one("#said [lang=en]")) == step["say"]["en"]
    assert {rule["id"] for rule in page.select(".lit")} == set(step["rules"])
    assert page.select_one("[data-go=next]")["href"] == "/gd/spit/42/71?stocks=4"
    assert page.select_one(".language")["href"] == "/en/spit/42/70?stocks=4"
    assert "~~" not in str(page)


@pytest.mark.parametrize("address", ["spit/42", "speed/42", "speed/42?hand=hidden"])
def test_no_hidden_card_is_named(client, address):
    path, _, query = address.partition("?")
    frames = client.get(f"/en/{path}/rounds/1?{query}").json["frames"]
    for frame, step in zip(frames, client.get(f"/api/{path}").json["steps"], strict=False):
        table = {**step["table"], "b.hand": ""} if query else step["table"]
        in_view = " ".join(table.values()).split()
        shown = re.sub(r"<(?!use)[^>]*>", "", "".join(frame["parts"].values()))
        for card in set(PACK) - set(in_view):
            name = card_name(card)
            assert f"card-{card}" not in shown and name.en not in shown and name.gd not in shown


def test_the_text_switch_governs_rules_narration_and_labels(read):
    english = read("/gd/spit?text=en")
    assert not english.select(".pair .gd, .labels .gd")
    gaelic = read("/en/spit?text=gd")
    assert all(part.has_attr("hidden") for part in gaelic.select(".pair > .en"))
    assert gaelic.select(".pair > .en") and not gaelic.select("#board .labels .en")


def test_each_set_up_has_a_diagram_and_our_rulings_are_marked(read):
    page = read("/en/spit")
    assert len(page.select("#spit-deal .diagram .seat-a .spot")) == 6
    assert len(page.select("#spit-four-stocks .diagram .seat-a .spot")) == 5
    assert page.select("#spit-not-yet .rule-head .tag") and page.select("#spit-shift .line .tag")
    assert not page.select("#spit-play .tag")
    assert len(read("/en/speed").select(".diagram")) == 2


@pytest.mark.parametrize(
    ("url", "status", "named"),
    [
        ("/en/poker", 404, "poker"),
        ("/gd/poker/1/0", 404, "poker"),
        ("/en/spit/0/0", 404, "“0”"),
        ("/en/spit/1000000000/0", 404, "999,999,999"),
        ("/en/spit/٤٢/0", 404, "٤٢"),
        (f"/en/spit/{'9' * 5000}/0", 404, "999…"),
        ("/en/spit/402/115", 404, "0 to 114"),
        ("/en/spit/402/-1", 404, "-1"),
        ("/en/spit?stocks=6", 400, "5, 4"),
        ("/en/spit?side=5", 400, "side"),
        ("/en/speed?colors=alternate", 400, "colours"),
        ("/en/spit?text=<b>", 400, "“<b>”"),
        ("/en/spit/go?deal=many", 400, "many"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_address_names_the_fault_and_offers_a_way_on(client, read, url, status, named):
    page = read(url, status)
    assert named in page.main.get_text()
    assert page.html["lang"] == url[1:3]
    assert client.get(page.select_one("main a")["href"]).status_code == 200


def test_the_api_names_a_fault_in_json(client):
    response = client.get("/api/spit/1?pile=grab")
    assert response.status_code == 400 and "grab" in response.json["error"]


def test_a_link_survives_what_social_sites_add_to_it(client):
    assert client.get("/en/spit/42/3?fbclid=x&utm_source=y").status_code == 200


def test_a_deal_can_be_typed_or_taken_at_random(client):
    typed = client.get("/en/spit/go?deal=+1,234+567&stocks=4&pile=slap&text=gd")
    assert typed.location == "/en/spit/1234567/0?stocks=4&text=gd"
    taken = {client.get("/en/speed/go?deal=&random=1").location for _ in range(3)}
    assert len(taken) > 1 and all(re.fullmatch(r"/en/speed/\d+/0", url) for url in taken)


def test_any_legal_card_is_a_right_guess(read):
    address = "/en/spit/402/1?guess=on"
    cards = [button["value"] for button in read(address).select("#board button")]
    replies = {card: read(f"{address}&card={card}").select_one(".reply") for card in cards}
    right = {card for card, reply in replies.items() if reply["data-verdict"] == "right"}
    tops = read("/en/spit/402/1").select("#board .middle .card:last-of-type use")
    order = "KA23456789TJQKA"
    pairs = [(card, card[0] + top["href"][-2]) for card in cards for top in tops]
    assert right == {card for card, pair in pairs if pair in order or pair[::-1] in order}
    assert 0 < len(right) < len(cards)
