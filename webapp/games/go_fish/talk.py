"""What is said at a table where the reader plays, beyond the narration."""

from collections.abc import Sequence

from webapp.cards.coach import READER, ToSay
from webapp.cards.pack import RANKS, Card
from webapp.cards.position import Move, Position, Seat, Step, owner_of
from webapp.cards.wording import OneOfRank, Phrase, Speech, Term, Vocative, Wording, line
from webapp.games.go_fish import heard
from webapp.games.go_fish.narration import NAMES, asking

PLEASE_EVERY = 3  # questions
PRAISE = ("well-done", "excellent", "well-done-informal")


def _politely(rank: str, called: Wording | None = None) -> Wording:
    one = OneOfRank(rank)
    if called:
        return line("%(called)s, do you have %(one)s, please?", called=called, one=one)
    return line("Do you have %(one)s, please?", one=one)


def readers_question(seen: Position, move: Move, card: Card) -> ToSay:
    """The name is needed only when there is more than one player to ask."""
    rank, asked = card[0], owner_of(move.source)
    plain = [asking(rank), _politely(rank)]
    named = [asking(rank, asked), _politely(rank, Vocative(NAMES[asked].id))]
    vocative = Term(NAMES[asked].id, "vocative")
    named_last = line("Do you have %(one)s, %(vocative)s?", one=OneOfRank(rank), vocative=vocative)
    uncalled = line("%(called)s, do you have %(one)s?", called=NAMES[asked], one=OneOfRank(rank))
    others = [other for other in RANKS[: seen.options["ranks"]] if other != rank]
    if len(seen.seats) == 2:
        return ToSay(
            card, [*plain, *named, named_last], {uncalled: named[0]}, [*map(asking, others)]
        )
    slips = {uncalled: named[0], **dict(zip(plain, named, strict=True))}
    return ToSay(card, [*named, named_last], slips, [asking(other, asked) for other in others])


def _says(seat: Seat | None, *words: Wording) -> Speech:
    return Speech(seat or "", NAMES[seat or ""], words)


def question_for_the_reader(seen: Position, move: Move) -> Speech:
    is_polite = heard.questions_so_far(seen) % PLEASE_EVERY == 0
    return _says(move.player, (_politely if is_polite else asking)(move.rank or ""))


def pleased(step: Step) -> Seat | None:
    """Whoever has just got what they wanted."""
    if step.move.action in ("give", "set") or "go-fish-lucky" in step.rules:
        return owner_of(step.move.target)
    return step.position.winner


def remarks(step: Step) -> Sequence[Speech]:
    """The computer players' thanks and praise. Taking these in turn keeps them from palling."""
    move, lucky, count = step.move, pleased(step), heard.questions_so_far(step.position)
    if move.action == "end" or not lucky:
        return []
    if move.action == "give":
        thanks = [_says(lucky, Phrase("thank-you"))] if lucky != READER else []
        is_returned = thanks and move.player != READER and count % 2
        return [*thanks, _says(move.player, Phrase("you-are-welcome"))] if is_returned else thanks
    if lucky != READER:
        return []
    others = [seat for seat in step.position.seats if seat != READER]
    praise = PRAISE[count % len(PRAISE)] if move.action == "set" else "very-good"
    return [_says(others[count % len(others)], Phrase(praise))]
