"""Someone in a room, with no JavaScript."""

from bs4 import BeautifulSoup

from tests.players import MOST_TURNS


class Guest:
    def __init__(self, app, url):
        self.app, self.client = app, app.test_client()
        self.open(url)

    def see(self, response):
        self.response = response
        # The rules are most of the page, and they name cards in their examples.
        self.html = response.text.partition('<section class="reading"')[0]
        self.page = BeautifulSoup(self.html, "html.parser")
        return self

    def open(self, url=None):
        self.see(self.client.get(url or self.url, follow_redirects=True))
        self.url = self.response.request.path
        return self

    def has(self, selector):
        return bool(self.page.select(selector))

    def texts(self, selector):
        return [" ".join(found.text.split()) for found in self.page.select(selector)]

    def form(self, selector):
        """Its address and hidden fields."""
        form = self.page.select_one(selector)
        hidden = {box["name"]: box["value"] for box in form.select("[type=hidden]")}
        return form.get("action", self.url), hidden

    def send(self, selector, **fields):
        action, hidden = self.form(selector)
        self.see(self.client.post(action, data=hidden | fields, follow_redirects=True))
        if selector == "#new-room":
            self.url = self.response.request.path
        return self

    def do(self, action, **fields):
        return self.send(f"form[action*='/{action}']", **fields)

    def move(self, **fields):
        return self.open().send("#move", **fields)

    @property
    def room_id(self):
        return self.url.rpartition("/")[2]

    @property
    def room(self):
        return self.app.extensions["rooms"].find(self.room_id)

    @property
    def seat(self):
        seats = [found["data-seat"] for found in self.page.select("[data-seat]")]
        return "".join(seats)


def gather(app, game="go-fish", people=2, start=True, **options):
    host = Guest(app, f"/en/{game}/together").send("#new-room", **options)
    guests = [host, *(Guest(app, host.url).send("#join") for _ in range(people - 1))]
    if start:
        host.open().send("#start")
    return [guest.open() for guest in guests]


def one_move(guests):
    """By the first who has something to do. In a race the first has most, so it ends soon."""
    room = guests[0].room
    return next(guest for guest in guests if guest.seat in room.awaited).move(auto="1")


def play_out(guests, after_each=lambda: None):
    for _ in range(3 * MOST_TURNS):
        if guests[0].room.match.is_over:
            return [guest.open() for guest in guests]
        assert one_move(guests).response.status_code == 200
        after_each()
    raise AssertionError("the game does not end")
