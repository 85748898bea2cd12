"""Someone who plays the computer through the site's own form."""

import re

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from webapp.cards.wording import CardName, line
from webapp.features.play.actions import act
from webapp.features.play.match import Match
from webapp.features.play.saved import Saved, save_match, saved_match
from webapp.games import GAMES
from webapp.texts.wording import translate

# Deal 402 after the first spit: the ace of clubs and eight of spades are in the middle.
OPENED = "/en/spit/play?deal=402&step=1"
NINE_ON_EIGHT = {"card": "a.stock1", "to": "centre2"}
MOST_TURNS = 1000


def you_played(card):
    """The sentence for a card put on the right pile."""
    told = "%(name)s played the %(card)s on the right pile."
    return translate(line(told, name=line("You"), card=CardName(card)))


class Player:
    """A person with no JavaScript."""

    def __init__(self, client, url):
        self.client = client
        self.see(client.get(url, follow_redirects=True))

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

    def play_until(self, selector):
        for _ in range(MOST_TURNS):
            if self.page.select(selector):
                return self
            self.send(auto="1")
        raise AssertionError(f"never reached {selector}")

    def texts(self, selector):
        return [" ".join(found.get_text().split()) for found in self.page.select(selector)]

    @property
    def lit(self):
        return re.findall(r'class="rule lit" id="(.*?)"', self.response.text)

    @property
    def cookie(self):
        return self.client.get_cookie(f"cairtean-{self.form['action'].split('/')[2]}")

    @property
    def seated(self):
        headers = {"Cookie": f"{self.cookie.key}={self.cookie.value}"}
        with self.client.application.test_request_context(headers=headers):
            return saved_match(GAMES[self.cookie.key.removeprefix("cairtean-")]).seated

    @property
    def game(self):
        return self.seated.match

    @property
    def teaching(self):
        return self.seated.teaching

    @property
    def verdicts(self):
        return [found["data-verdict"] for found in self.page.select("[data-verdict]")]


def sit_down(client, seated):
    """Puts a match in the client's cookie, and opens it."""
    app = client.application
    with app.test_request_context():
        save_match(Saved(seated))
        cookie = app.process_response(app.response_class()).headers["Set-Cookie"]
    client.set_cookie(*cookie.partition(";")[0].split("=", 1))
    return Player(client, f"/en/{seated.match.game.id}/play")


def match_at(position, *people, **settings):
    """The game's first computer player has every other seat."""
    computer = next(iter(GAMES[position.options.game].coach.computers), "")
    computers = {seat: computer for seat in position.seats if seat not in people}
    return Match(position, computers=computers, **settings).dealt(position)


def do(seated, **fields):
    return act(seated, MultiDict(fields))
