"""A pupil on the path."""

from tests.pupil import MOST_STEPS, Pupil


class Walker(Pupil):
    @property
    def step(self):
        return self.page.select_one("[data-step]")["data-step"]

    def go_on(self, right=True):
        """Past one screen, and past a game without playing it."""
        if self.form["id"] == "question":
            return self.answer() if right else self.answer(right=False).send("learn")
        return self.send("learn", skip="1")

    def walk(self, to="end", knows=lambda step: True):
        """Gives the steps that were passed."""
        passed = []
        for _ in range(MOST_STEPS):
            if self.step == to:
                return passed
            passed.append(self.step)
            self.go_on(knows(self.step))
            assert self.status == 200
        raise AssertionError(f"{to} does not come")

    def finish(self, lesson, knows=lambda step: True):
        return self.open(f"/learn/{lesson}").walk(knows=knows)

    def states(self):
        self.open("/learn")
        return {row["data-lesson"]: row["data-state"] for row in self.page.select(".path li")}
