import re
from itertools import count
from urllib.parse import urlencode, urlsplit

import pytest

from tests.editions import edited
from webapp.cards.pack import PACK
from webapp.features.rules.deals import demonstration
from webapp.features.rules.frames import STRETCH
from webapp.games import GAMES
from webapp.texts.card_names import card_name
from webapp.texts.edition import shipped_edition
from webapp.texts.files import ContentError
from webapp.texts.recordings.recording import Recording
from webapp.texts.rulebook import path_of, rulebook, rules_by_id
from webapp.texts.wording import translate

pytestmark = pytest.mark.slow

# No demonstration of Crazy Eights has been found in which there is nothing left to draw.
NEED_NO_STEP = {"spit-aim", "spit-final", "crazy-eights-pass"}


def every_variation(game):
    return urlencode({name: values[-1] for name, values in GAMES[game].choices.items()})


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
@pytest.mark.parametrize("is_varied", [False, True])
def test_each_show_me_link_shows_its_rule(client, read, game, is_varied):
    page = read(f"/en/{game}/7/3?{every_variation(game)}" if is_varied else f"/en/{game}")
    for rule in rulebook(game).rules:
        link = page.select_one(f"#{rule.id} .show-me")
        assert link or rule.id in NEED_NO_STEP
        if link:
            url = urlsplit(link["href"])
            deal, step = url.path.split("/")[-2:]
            steps = client.get(f"/api/{game}/{deal}?{url.query}").json["steps"][int(step) :]
            gathering = [one for one in steps[1:2] if one["action"] == "collect"]
            assert any(rule.id in one["rules"] for one in (steps[0], *gathering))
            shown = client.get(link["href"]).text
            assert f'class="rule lit" id="{rule.id}"' in shown
            assert f'<a id="{url.fragment}" href="#{rule.id}">' in shown


@pytest.mark.parametrize("game", GAMES)
def test_a_standard_rule_is_shown_in_a_standard_game(read, game):
    def standard(page):
        links = page.select(".show-me")
        return {link.parent["id"] for link in links if not urlsplit(link["href"]).query}

    varied = read(f"/en/{game}/7/0?{every_variation(game)}")
    assert standard(varied) == standard(read(f"/en/{game}")) != set()


@pytest.mark.parametrize("game", GAMES)
def test_the_table_names_its_deal_and_variations(read, game):
    page = read(f"/en/{game}/7/0?{every_variation(game)}")
    assert words(page.select_one("#deal-name")) == "Deal 7"
    named = words(page.select_one("#variation-names"))
    for name, values in GAMES[game].choices.items():
        assert rulebook(game).variations[name][str(values[-1])].en in named


def test_slapping_is_shown_while_the_piles_are_there(read):
    page = read(read("/en/spit").select_one("#spit-slap .show-me")["href"])
    assert all(spot.select(".card") for spot in page.select("#board .middle .spot"))
    assert rules_by_id()["spit-slap"].title.en in words(page.select_one("#said .coming"))
    assert page.select_one("#applied a")["href"] == "#spit-slap"


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_open_with_three_pictures(read, game):
    page = read(f"/en/{game}")
    opening = page.select_one(".rules > :first-child")
    needed = "36 cards from an ordinary pack" if "ten" in game else "an ordinary pack of 52 cards"
    assert words(opening.select(".needs .en")[1]) == f"You need {needed}."
    items = opening.select("li")
    assert len(items) == 3
    for item, sentence in zip(items, rulebook(game).pictures({}), strict=True):
        assert words(item.select_one(".glossed")) == sentence.gd
        assert item.select(".pictured .card")


def test_a_picture_of_no_real_card_is_refused():
    edition = edited(path_of("spit"), '"6S 8D"', '"6S 1D"')
    with edition.in_use(), pytest.raises(ContentError, match="picture"):
        rulebook("spit")


def test_sentences_about_the_computer_are_for_the_screen_only():
    for sentence in (one for rule in rules_by_id().values() for one in rule.sentences):
        assert sentence.screen_only or "computer" not in sentence.en


@pytest.mark.parametrize("marked", ["~~deck~~", "~~", "<b>deck</b> &amp; {{ 7 }} %(step)s"])
def test_markup_in_a_rule_is_text_and_loses_nothing(app, read, marked):
    plain = words(read("/en/spit/402/3").main)
    old = rules_by_id()["spit-deal"].sentences[1]
    edition = None
    for lang in ("gd", "en"):
        written = f'{lang} = "{old[lang]}'
        edition = edited(path_of("spit"), written, f"{written} {marked}", edition=edition)
    app.config["EDITION"] = edition
    shown = words(read("/en/spit/402/3").main)
    assert shown.count(f" {marked}") == 2
    assert shown.replace(f" {marked}", "") == plain


@pytest.mark.parametrize("game", GAMES)
def test_play_resumes_and_play_from_here_takes_this_table(read, game):
    page = read(f"/en/{game}/7/3")
    assert page.select_one("#play")["href"] == f"/en/{game}/play"
    assert page.select_one("#play-from-here")["href"] == f"/en/{game}/play?deal=7&step=3&fresh=1"
    varied = read(f"/en/{game}?{every_variation(game)}")
    assert varied.select_one("#play")["href"] == f"/en/{game}/play?{every_variation(game)}".rstrip(
        "?"
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_tables_gaelic_is_glossed_and_kept_from_translators(read, game):
    page = read(f"/en/{game}/7/3")
    for part in ("#board .labels", "#board .middle", "#described dd", "#said", ".rules"):
        assert page.select(f"{part} .glossed a"), part
    assert not page.select("main [lang=gd]:not([translate=no])")


def every_frame(client, deal, query=""):
    for number in count(1):
        stretch = client.get(f"{deal}/stretches/{number}?{query}")
        if stretch.status_code == 404:
            return
        assert 0 < len(stretch.json["frames"]) <= STRETCH
        yield from stretch.json["frames"].values()


@pytest.mark.parametrize("game", GAMES)
def test_the_nearest_steps_are_those_of_the_stretch(client, game):
    frames = list(client.get(f"/en/{game}/7/stretches/1").json["frames"].values())
    near = client.get(f"/en/{game}/7/2/near").json
    assert near == {str(number): frames[number] for number in range(1, 6)}
    assert client.get(f"/en/{game}/7/99999/near").status_code == 404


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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("query", ["", "hand=hidden"])
def test_no_hidden_card_is_named(client, game, query):
    path = f"{game}/42"
    frames = every_frame(client, f"/en/{path}", query)
    for frame, step in zip(frames, client.get(f"/api/{path}").json["steps"], strict=True):
        table = {**step["table"], **({f"{seat}.hand": "" for seat in "bcd"} if query else {})}
        in_view = [*" ".join(table.values()).split(), step.get("shown")]
        html = "".join(frame["parts"].values())
        shown = html + re.sub(r"<[^>]*>", "", html)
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
    assert not page.select("#spit-wrap .tag")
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
        ("/en/speed?sides=5", 400, "sides"),
        ("/en/spit?deal=many", 404, "many"),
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
    assert client.get("/en/spit/42/3?fbclid=x&utm_source=y&sid=1&s=20").status_code == 200


def test_a_deal_in_the_query_leads_to_that_deal(client):
    assert client.get("/en/spit?deal=77").location == "/en/spit/77/0"
    assert client.get("/en/spit?deal=77&step=3&stocks=4").location == "/en/spit/77/3?stocks=4"
    assert client.get("/en/spit/go?deal=%23402").location == "/en/spit/402/0"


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


def test_a_mistyped_deal_keeps_the_choices(read):
    form = read("/en/spit/go?deal=4o2&stocks=4&text=gd", 400).select_one("[open] > .chooser")
    assert "“4o2”" in form.select_one("#deal-fault").text
    kept = form.select("#deal, [checked], [name=text]")
    assert {field["name"]: field["value"] for field in kept} == {
        "text": "gd",
        "stocks": "4",
        "deal": "4o2",
    }


def test_a_mistyped_deal_leaves_the_table_as_it_was(read):
    before = read("/en/spit/77/9?stocks=4")
    sent = {field["name"]: field["value"] for field in before.select("[name^=shown]")}
    after = read(f"/en/spit/go?deal=4o2&{urlencode(sent)}", 400)
    assert after.select_one("#board") == before.select_one("#board")


@pytest.mark.parametrize("shown", ["[", "[0, {}]", '[7, {"stocks": 9}]', '[7, {"self": 1}]'])
def test_a_mistyped_deal_from_a_damaged_form_is_still_explained(read, shown):
    page = read(f"/en/spit/go?{urlencode({'deal': '4o2', 'shown': shown})}", 400)
    assert "“4o2”" in page.select_one("#deal-fault").text


def test_with_guessing_on_the_centre_cards_have_names(read):
    assert len(read("/en/spit/402/1?guess=on").select("#board .middle .card-name")) == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("query", ["", "hand=hidden"])
def test_guess_the_move_asks_at_once(client, read, game, query):
    last = len(client.get(f"/api/{game}/7").json["steps"]) - 1
    for step in (0, last):
        link = read(f"/en/{game}/7/{step}?{query}").find("a", string="Guess the move")
        assert read(client.get(link["href"]).location).select("#said .question")


def test_a_wrong_guess_gets_its_reason(client):
    frames = every_frame(client, "/en/spit/402", "guess=on&colours=alternate&text=en")
    replies = [(card, reply) for one in frames for card, reply in one.get("guesses", {}).items()]
    wrong = [(card, reply) for card, reply in replies if '"wrong"' in reply]
    by_colour = [card for card, reply in wrong if "Both cards are" in reply]
    assert 0 < len(by_colour) < len(wrong)
    for card, reply in wrong:
        colour = "red" if card[1] in "HD" else "black"
        by_rank = f"The {card_name(card).en} is not one higher or one lower"
        assert by_rank in reply or f"Both cards are {colour}." in reply


def test_a_recorded_rule_or_question_can_be_heard(app, read):
    game = GAMES["go-fish"]
    (speech,) = game.tell(demonstration(game.options(), 7).step(1), None)
    said = (translate(speech.words[0]).gd, rules_by_id()["go-fish-ask"].sentences[0].gd)
    recordings = tuple(Recording(f"{at}", says, speaker_id=1) for at, says in enumerate(said))
    app.config["EDITION"] = shipped_edition().with_recordings(recordings)
    page = read("/en/go-fish/7/1")
    assert page.select_one("#said [data-listen=auto]")["href"].endswith("/0.mp3")
    assert page.select_one("#go-fish-ask [data-listen]")["href"].endswith("/1.mp3")
