"""What is said at a table where people play, beyond the narration."""

from collections.abc import Sequence

from msgspec.structs import replace

from webapp.cards.coach import News, Viewpoint
from webapp.cards.names import speech
from webapp.cards.position import HAND, Move, Seat, Step, owner_of
from webapp.cards.wording import Phrase, Speech
from webapp.games.go_fish import heard
from webapp.games.go_fish.moves import waiting_question
from webapp.games.go_fish.narration import question_of, tell

PLEASE_EVERY = 3  # questions
PRAISE = ("well-done", "excellent", "well-done-informal")


def put_to(at: Viewpoint, asking: Move) -> Speech:
    """The question that waits for this seat. The computer says "please" now and then."""
    is_due = heard.questions_so_far(at.seen) % PLEASE_EVERY == 0
    words = question_of(at.seen, asking, at.seat)
    words = replace(words, please=is_due and asking.player in at.computers)
    return speech(at.seen, asking.player, at.seat, words)


def _pleased(step: Step) -> Seat | None:
    """Whoever has just got what they wanted."""
    if step.move.action in ("give", "set") or "go-fish-lucky" in step.rules:
        return owner_of(step.move.target)
    return step.position.winner


def _remarks(step: Step, computers: Sequence[Seat]) -> Sequence[Speech]:
    """The computer players' thanks and praise. Taking these in turn keeps them from palling."""
    move, lucky, count = step.move, _pleased(step), heard.questions_so_far(step.position)

    def says(seat: Seat | None, word_id: str) -> Speech:
        return speech(step.position, seat, None, Phrase(word_id))

    if move.action == "give" and lucky in computers:
        is_returned = move.player in computers and count % 2
        thanks = says(lucky, "thank-you")
        return [thanks, says(move.player, "you-are-welcome")] if is_returned else [thanks]
    if move.action in ("give", "end") or not (lucky and computers) or lucky in computers:
        return []
    praise = PRAISE[count % len(PRAISE)] if move.action == "set" else "very-good"
    return [says(computers[count % len(computers)], praise)]


def news(at: Viewpoint) -> News:
    """A question that waits for this seat is left out: it is shown apart, without its English."""
    steps, asking = at.steps, waiting_question(at.seen)
    if at.seen.phase == "over":
        steps = steps[-1:]
    elif asking and asking.source == HAND.get(at.seat or ""):
        steps = steps[:-1]
    return News(
        [
            words
            for step in steps
            for words in (*tell(step, at.seat), *_remarks(step, at.computers))
        ],
        steps[-1].rules if steps else (),
        [_pleased(step) for step in steps],
    )
