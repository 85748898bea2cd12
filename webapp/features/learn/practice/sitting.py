"""One sitting: what is still to come, and how each answer changes that.

It is small enough for a cookie, so it needs no row and any worker can carry it on.
"""

import msgspec

from webapp.features.learn.practice.scopes import Scope
from webapp.gaelic.marking import Verdict, tidy
from webapp.gaelic.mutations import unmutate
from webapp.gaelic.spelling import fold
from webapp.questions.exercises import Feedback, Ticket, choose_exercise
from webapp.questions.memory import level_after
from webapp.questions.syllabus import items

# A word comes back this often at most, so that even a bad day's sitting ends.
MOST_RETRIES = 2
RETRY_AFTER = 3


class Queued(msgspec.Struct, frozen=True, array_like=True):
    word: str
    learn: bool = False


class WordState(msgspec.Struct, array_like=True):
    level: int
    # Whether the other words that its exercises use have been met.
    ready: bool
    misses: int = 0


class Rest(msgspec.Struct, frozen=True, array_like=True):
    """Nothing is due for this many days."""

    days: int
    more_new: bool


class Sitting(msgspec.Struct, array_like=True):
    id: str
    scope: Scope
    queue: list[Queued] = []
    words: dict[str, WordState] = {}
    done: int = 0
    verdicts: dict[Verdict, int] = {}
    # Set when the sitting is extra practice on a day with nothing due.
    rest: Rest | None = None
    last: Ticket | None = None
    # What was answered to `last`, while its verdict is still to be shown.
    answer: str | None = None
    repeated: bool = False
    # How many words of a list or topic are still to come after this sitting.
    left: int = 0
    # The id of the game that the learner came from.
    back: str = ""
    # The ids that misses were charged to.
    missed: list[str] = []
    # The words of a list that are left for later sittings.
    to_come: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.id}.{self.done}"

    def is_open(self) -> bool:
        return bool(self.queue) and all(word in items() for word in self.words)

    def ticket(self) -> Ticket:
        """For the question at the head of the queue."""
        word = self.queue[0].word
        state = self.words[word]
        avoid = self.last.exercise if self.last and self.last.word == word else ""
        exercise = choose_exercise(
            items()[word], state.level, self.key, state.ready, self.scope.focus, avoid
        )
        return Ticket(self.key, word, exercise)

    def feedback(self) -> Feedback | None:
        question = self.last.question() if self.last and self.answer is not None else None
        return Feedback(question, question.mark(self.answer or "")) if question else None

    def learnt(self, key: str) -> None:
        if self.queue and key == self.key and self.queue[0].learn:
            self._advance()
            self.answer, self.repeated = None, False
            self._bring_forward(set())

    def answered(self, ticket: Ticket, answer: str, shown: Feedback, first: Verdict | None) -> None:
        """`first` is the verdict that stands, if this question was answered before."""
        verdict = first or shown.marking.verdict
        is_current = bool(self.queue) and ticket.key == self.key
        if first and not is_current:
            self.repeated = (ticket, answer) != (self.last, self.answer)
            return
        self.last, self.answer = ticket, answer
        self.repeated = verdict != shown.marking.verdict
        if not is_current:
            # From a tab left open on another sitting. It counts, but uses up no step of this one.
            self.done += 1
            self._bring_forward(_words_shown(shown))
            return
        step = self._advance()
        state = self.words[step.word]
        charged = shown.question.charged(shown.marking)
        if step.word in charged:
            state.level = level_after(state.level, verdict, ticket.exercise)
        self.verdicts[verdict] = self.verdicts.get(verdict, 0) + 1
        if verdict != "right":
            self.missed += [word for word in charged if word not in self.missed]
            state.misses += 1
            if state.misses <= MOST_RETRIES:
                self.queue.insert(RETRY_AFTER, Queued(step.word))
        self._bring_forward(_words_shown(shown))

    def _advance(self) -> Queued:
        self.done += 1
        return self.queue.pop(0)

    def _bring_forward(self, shown: set[str]) -> None:
        """Puts first a step that is not the last word again, nor answered by the verdict above."""
        if not self.queue or not self.last:
            return
        last = self.last.word
        others = [step for step in self.queue if step.learn or step.word != last]
        spares = [Queued(word) for word in self.words if word != last]
        for step in others or spares:
            if step.learn or not _is_given_away(step.word, shown):
                if others:
                    self.queue.remove(step)
                self.queue.insert(0, step)
                return
        if shown:
            # The verdict gets a page to itself, with the word to look at once more.
            self.queue.insert(0, Queued(last, learn=True))


def _split(text: str) -> set[str]:
    return set(map(unmutate, fold(tidy(text)).split()))


def _words_shown(shown: Feedback) -> set[str]:
    instead = shown.marking.instead
    typed = "".join(piece.text for piece in shown.marking.typed)
    sentences = filter(None, (shown.question.solution, shown.question.context, instead))
    return _split(" ".join([typed, *(sentence.gd for sentence in sentences)]))


def _is_given_away(word: str, shown: set[str]) -> bool:
    item = items()[word]
    answers = (*item.entry.answers, *item.entry.forms.values()) if item.entry else (item.name.gd,)
    return any(_split(answer) <= shown for answer in answers)
