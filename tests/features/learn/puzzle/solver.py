"""Someone who asks Calum questions, with no JavaScript."""

from tests.guests import Guest


class Solver(Guest):
    def open(self, url=None):
        self.url = url or self.url
        return self.see(self.client.get(self.url, follow_redirects=True))

    def ask(self, *questions):
        for question in questions:
            if self.has("#meaning"):
                self.send("#meaning", auto="1")
            self.send("#question", answer=question)
        return self

    @property
    def replies(self):
        return [(one["data-reply"], one.text) for one in self.page.select("[data-reply]")]

    @property
    def left(self):
        return [one["href"][-2:] for one in self.page.select("#pack use[href*='#card-']")]

    @property
    def backup(self):
        return self.client.get("/en/progress.json").json
