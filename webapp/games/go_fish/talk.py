"""What is said at a table where people play, beyond the narration."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from webapp.cards.coach import News, Viewpoint, told_and_ending
from webapp.cards.names import speech
from webapp.cards.position import HAND, Move, Seat, Step, owner_of
from webapp.cards.wording import Counted, OneOfRank, Phrase, Speech, Wording
from webapp.games.go_fish import heard
from webapp.games.go_fish.moves import waiting_question
from webapp.games.go_fish.narration import NO, question_of, tell

PLEASE_EVERY = 3  # questions
PRAISE = ("well-done", "excellent", "well-done-informal")


def put_to(at: Viewpoint, asking: Move) -> Speech:
    """The question that waits for this seat. The computer says "please" now and then."""
    is_due = heard.questions_so_far(at.seen) % PLEASE_EVERY == 0
    if asking.player not in at.computers:
        return _by_name(at, asking)
    words = replace(question_of(at.seen, asking, at.seat), please=is_due)
    return speech(at.seen, asking.player, at.seat, words)


def _by_name(at: Viewpoint, asking: Move) -> Speech:
    """People call each other by name, even when they are only two."""
    return speech(at.seen, asking.player, at.seat, question_of(at.seen, asking, None))


def _pleased(step: Step) -> Seat | None:
    """Whoever has just got what they wanted."""
    if step.move.action in ("give", "set") or "go-fish-lucky" in step.rules:
        return owner_of(step.move.target)
    return step.position.winner


def _says(step: Step, seat: Seat | None, *words: Wording) -> Speech:
    return speech(step.position, seat, None, *words)


def _softened(step: Step, refusal: Speech) -> Speech:
    """A computer player's "no", in one of three ways."""
    no, *rest = refusal.words
    lacking = Phrase("i-do-not-have", (OneOfRank(step.move.rank or ""),))
    ways = (no,), (no, Phrase("sorry")), (no, lacking)
    return replace(refusal, words=(*ways[heard.questions_so_far(step.position) % len(ways)], *rest))


def _after_giving(step: Step, computers: Sequence[Seat]) -> Iterator[Speech]:
    hand, is_odd = step.move.target or "", heard.questions_so_far(step.position) % 2
    if owner_of(hand) not in computers:
        return
    given = len(step.position.table[hand]) - len(step.before.table[hand])
    counted = [Phrase("i-got", (Counted("card", given),))] if given > 1 else []
    yield _says(step, owner_of(hand), Phrase("thank-you"), *counted)
    if step.move.player in computers and is_odd:
        yield _says(step, step.move.player, Phrase("you-are-welcome"))


def _passing_the_turn(step: Step, at: Viewpoint) -> Iterator[Speech]:
    """Said every other time."""
    asker, following = step.move.player, step.position.to_move
    count = heard.questions_so_far(step.position)
    if count % 4 < 2 or following == asker:
        return
    if asker in at.computers:
        yield _says(step, asker, Phrase("all-right"))
    elif following in at.computers:
        yield _says(step, following, Phrase("my-turn"))


def _remarks(step: Step, at: Viewpoint) -> Iterator[Speech]:
    """The computer players' thanks and praise. Taking these in turn keeps them from palling."""
    lucky, count, computers = _pleased(step), heard.questions_so_far(step.position), at.computers
    if step.move.action == "give":
        yield from _after_giving(step, computers)
    elif step.move.action == "fish" and not lucky:
        yield from _passing_the_turn(step, at)
    elif step.move.action != "end" and lucky and computers and lucky not in computers:
        praise = PRAISE[count % len(PRAISE)] if step.move.action == "set" else "very-good"
        yield _says(step, computers[count % len(computers)], Phrase(praise))


def _with_remarks(step: Step, at: Viewpoint) -> Iterator[Wording]:
    move = step.move
    if move.action == "ask" and not {move.player, owner_of(move.source)} & {*at.computers}:
        yield _by_name(at, move)
        return
    for words in tell(step, at.seat):
        if isinstance(words, Speech) and words.seat in at.computers and words.words[0] == NO:
            yield _softened(step, words)
        else:
            yield words
    yield from _remarks(step, at)


def news(at: Viewpoint) -> News:
    """A question that waits for this seat is left out: it is shown apart, without its English."""
    steps, asking = at.steps, waiting_question(at.seen)
    if asking and asking.source == HAND.get(at.seat or ""):
        steps = steps[:-1]
    told, ending = told_and_ending(steps, lambda step: _with_remarks(step, at))
    pleased = [_pleased(step) for step in steps]
    return News(told, steps[-1].rules if steps else (), pleased, ending=ending)
