"""Who says what at the table, as one seat hears it."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from webapp.cards.coach import News
from webapp.cards.names import speech
from webapp.cards.position import Seat
from webapp.cards.wording import CardName, Phrase, Speech, Wording
from webapp.features.play.outcome import Outcome
from webapp.features.play.results import result_of
from webapp.features.play.teaching import Seated
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

Told: TypeAlias = Speech | Sentence  # a player's words, or narration

PRAISE = ("very-good", "that-is-right", "excellent", "well-done-informal")


def _card_named(seated: Seated) -> CardName | None:
    """The name of the card with which this seat began the last turn."""
    first = next(iter(seated.at.steps), None)
    if not (first and seated.seat and first.move.player == seated.seat):
        return None
    to_say = seated.match.game.coach.to_say(seated.seat, first.before, first.move)
    return to_say.words if to_say and isinstance(to_say.words, CardName) else None


def _small_talk(seated: Seated, speaker: Seat, has_answered: bool) -> tuple[str, ...]:
    """What the computer says in any game, as ids of the lexicon."""
    stage, steps, turn = seated.offer.stage, seated.at.steps, seated.match.turn
    if stage == "ready":
        return "i-am-ready", "are-you-ready"
    if result_of(seated) == "won":
        praise = ("i-lost", "congratulations") if turn % 2 else ("you-won", "well-done")
        return *praise, "again-question"
    if stage == "over":
        has_won = seated.at.seen.winner == speaker
        return ("i-won", "again-question") if has_won else ("again-question",)
    if not steps:
        return ("hello", "shall-we-play") if turn == 0 else ("good-luck",)
    if stage == "cards" and steps[0].before.phase == "ready":
        return ("good-luck",)
    is_praised = stage == "cards" and has_answered and _card_named(seated)
    return (PRAISE[turn % len(PRAISE)],) if is_praised else ()


def _last_word(outcome: Outcome, news: News, has_answered: bool) -> Speech | None:
    seated, seen, computers = outcome.seated, outcome.seated.at.seen, outcome.seated.at.computers
    if not computers:
        return None
    speaker = seen.winner if seen.winner and seen.winner in computers else computers[0]
    words: Sequence[Wording] = ()
    if outcome.failed and outcome.asking:
        words = Phrase("i-do-not-understand"), Phrase("say-that-again")
    elif outcome.is_plain:
        words = [*map(Phrase, _small_talk(seated, speaker, has_answered))] or news.talk
    return speech(seen, speaker, None, *words) if words else None


def as_told(told: Iterable[Wording]) -> list[Told]:
    """What one player says with no break is one speech."""
    lines: list[Told] = []
    for words in told:
        last = lines[-1] if lines else None
        if isinstance(words, Speech) and isinstance(last, Speech) and last.seat == words.seat:
            lines[-1] = replace(last, words=tuple(dict.fromkeys(last.words + words.words)))
        else:
            lines.append(words if isinstance(words, Speech) else translate(words))
    return lines


def _but_the_question(told: Sequence[Wording], heard: Speech | None) -> list[Wording]:
    """What waits for a reply is shown apart, without its English."""
    last = max((at for at, words in enumerate(told) if words == heard), default=None)
    return [words for at, words in enumerate(told) if at != last]


def this_turn(outcome: Outcome, news: News, has_answered: bool) -> list[Told]:
    seated = outcome.seated
    card = _card_named(seated) if outcome.is_plain else None
    own = [speech(seated.at.seen, seated.seat, seated.seat, card)] if card else []
    last_word = _last_word(outcome, news, has_answered)
    told = _but_the_question(news.told, seated.offer.heard)
    return as_told([*own, *told, *([last_word] if last_word else [])])


def bubbles(told: Iterable[Told], chat: Iterable[Speech]) -> list[Speech]:
    """One for each player who spoke, the last to speak last. Chat takes the place of a turn's."""
    by_seat: dict[Seat, Speech] = {}
    for said in (one for one in told if isinstance(one, Speech)):
        earlier = by_seat.pop(said.seat, None)
        words = (earlier.words if earlier else ()) + said.words
        by_seat[said.seat] = replace(said, words=tuple(dict.fromkeys(words)))
    for said in chat:
        by_seat.pop(said.seat, None)
        by_seat[said.seat] = said
    return list(by_seat.values())


def recent_talk(seated: Seated) -> list[Told]:
    """The turns that the match remembers, but for a question that still waits."""
    match, told = seated.match, list[Wording]()
    for turns_ago in range(len(match.earlier), -1, -1):
        at = match.viewpoint(seated.seat, turns_ago)
        told += match.game.coach.news(at).told
        heard = at.seat and turns_ago and match.game.coach.offer(at.seat, at).heard
        told += [heard] if heard and heard not in told[-len(at.seen.seats) :] else []
    return as_told(_but_the_question(told, seated.offer.heard if seated.offer.is_free else None))
