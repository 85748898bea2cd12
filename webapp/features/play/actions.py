"""The answer to each thing that a person can do at the table, from any seat."""

from msgspec.structs import replace
from werkzeug.datastructures import MultiDict

from webapp.cards.coach import Reply, Taps
from webapp.cards.game import IllegalMove
from webapp.cards.names import name_of
from webapp.cards.position import Move, Position
from webapp.cards.wording import Wording, line
from webapp.features.play.asking import RUNGS, Asking, Marked, asking_for, mark_reply
from webapp.features.play.outcome import Outcome
from webapp.features.play.teaching import GoodAnswer, Seated
from webapp.questions.ladder import Rung
from webapp.questions.marking import LONGEST_ANSWER, is_blank

MOST_MISSED = 12  # enough for one sitting of practice


def _meant(seated: Seated, seen: Position, taps: Taps) -> Move:
    return seated.match.game.coach.meant(seated.seat or "", seen, taps)


def _is_legal(seated: Seated, position: Position, move: Move) -> bool:
    return seated.match.game.is_legal(position, move)


def _beaten_to(seated: Seated, taps: Taps) -> tuple[Wording, ...]:
    """What to say if these taps made a legal move until another player's last one."""
    match, steps = seated.match, seated.at.steps
    quicker = steps[0].move.player if steps else None
    if quicker in (None, seated.seat) or (quicker in match.computers and match.pace == "learner"):
        return ()
    move = _meant(seated, steps[0].before, taps)
    if not _is_legal(seated, match.before, move):
        return ()
    told = line("%(player)s was quicker.", player=name_of(match.before, quicker))
    has_card = match.game.coach.to_say(seated.seat or "", steps[0].before, move)
    return (told, line("You still have your card.")) if has_card else (told,)


def _refused(seated: Seated, taps: Taps, illegal: IllegalMove) -> Outcome:
    late = _beaten_to(seated, taps)
    return Outcome(seated, late) if late else Outcome(seated, (illegal.why,), illegal.rule)


def _judged(seated: Seated, move: Move, marked: Marked, rung: Rung, given: str) -> Outcome:
    """Makes the move unless the answer was wrong. One that follows a hint or a miss says nothing
    of what the person knows."""
    verdict, turn, missed = marked.marking.verdict, seated.match.turn, seated.teaching.missed
    is_unaided = seated.teaching.helped_in != turn
    charged = marked.question.charged(marked.marking)
    others = tuple(word for word in missed if word not in charged)
    if verdict != "right":
        seated = seated.with_teaching(missed=(*others, *charged)[-MOST_MISSED:], helped_in=turn)
    elif is_unaided:
        seated = seated.with_teaching(missed=others)
    to_record = marked if is_unaided else None
    if verdict == "wrong":
        return Outcome(seated, failed=marked, to_record=to_record)
    answered = GoodAnswer(turn + 1, rung, given)
    return Outcome(seated.moved(move).with_teaching(answered=answered), to_record=to_record)


def _said(seated: Seated, asking: Asking, given: str) -> Outcome:
    if is_blank(given):
        return Outcome(seated, asking=asking)
    marked = Marked(asking.question, asking.question.mark(given))
    if not marked.marking.counts:
        return Outcome(seated, asking=asking, failed=marked, kept=given)
    outcome = _judged(seated, asking.move, marked, asking.rung, given)
    return outcome._replace(asking=asking) if outcome.failed else outcome


def _tap(seated: Seated, taps: Taps, given: str, rung: Rung | None) -> Outcome:
    move = _meant(seated, seated.at.seen, taps)
    try:
        seated.match.game.apply(seated.match.position, move)
    except IllegalMove as illegal:
        return _refused(seated, taps, illegal)
    asking = asking_for(seated, move, rung)
    return _said(seated, asking, given) if asking else Outcome(seated.moved(move))


def _reply(seated: Seated, reply: Reply, cards: tuple[str, ...]) -> Outcome:
    """A wrong reply costs nothing: the question stays, with a hint."""
    offer = seated.offer
    taps = Taps(tuple(card for card in cards if card in offer.cards), reply.value)
    if reply.takes_cards and not taps.cards:
        if seated.is_asked or offer.best is None:
            return Outcome(seated, replying=reply)
        taps = taps._replace(
            cards=seated.match.game.coach.advice(seated.at.seen, offer.best).taps.cards
        )
    marked = mark_reply(seated.match.game, seated.at.seen, offer, taps) if seated.is_asked else None
    if marked is None:
        outcome = _tap(seated, taps, "", None)
        if (
            outcome.rule and offer.best and offer.heard
        ):  # the truth says more than that they may not
            truth = seated.match.game.coach.advice(seated.at.seen, offer.best).words
            return outcome._replace(refusal=(truth,))
        return outcome
    outcome = _judged(seated, _meant(seated, seated.at.seen, taps), marked, "choose", "")
    return outcome._replace(is_hint=bool(outcome.failed))


def _waiting_move(seated: Seated, taps: Taps) -> Move | None:
    """The one that was tapped, and waits for what must be said."""
    move = _meant(seated, seated.at.seen, taps) if taps.to else None
    return move if move and _is_legal(seated, seated.match.position, move) else None


def _hint(seated: Seated, taps: Taps, rung: Rung | None, reply: Reply | None) -> Outcome:
    """It is for the step that the person has reached, and never takes them back one."""
    helped = seated.with_teaching(helped_in=seated.match.turn)
    if reply and reply.takes_cards:
        return Outcome(helped, is_hint=True, replying=reply)
    move = _waiting_move(seated, taps)
    return Outcome(helped, is_hint=True, asking=asking_for(seated, move, rung) if move else None)


def _go_on(seated: Seated) -> Outcome:
    """The main button: to start, to say "I cannot play", to hear the others or to deal again."""
    match, offer, seen = seated.match, seated.offer, seated.at.seen
    if offer.best is None:
        return Outcome(replace(seated, match=match.passed_by(seated.seat or "")))
    if offer.call is None:
        return _hint(seated, Taps(), None, None)
    coach = match.game.coach
    # Advice that names a card would give its name away.
    how = (
        ()
        if coach.to_say(seated.seat or "", seen, offer.best)
        else (coach.advice(seen, offer.best).words,)
    )
    rule = match.game.perform(match.position, offer.best).rules[-1]
    return Outcome(seated, (line("You still have a move."), *how), rule)


def _auto(seated: Seated, taps: Taps) -> Outcome:
    move = _waiting_move(seated, taps) or seated.offer.best
    return Outcome(seated.moved(move)) if move else _go_on(seated)


def _tick(seated: Seated) -> Outcome:
    """The computer's time is up."""
    match = seated.match
    return Outcome(replace(seated, match=match.gone_on()) if match.delay(seated.offer) else seated)


def act(seated: Seated, form: MultiDict[str, str]) -> Outcome | None:
    """Does what the form `move` asks. None if it makes no sense."""
    offer, button = seated.offer, form.get("do")
    taps = Taps(tuple(filter(None, form.getlist("card"))), form.get("to"))
    rung = next((rung for rung in RUNGS.values() if rung == form.get("rung")), None)
    reply = next((reply for reply in offer.replies if reply.value == form.get("reply")), None)
    if reply is None and taps.cards and not (taps.to or seated.is_asked):
        reply = next((reply for reply in offer.replies if reply.takes_cards), None)
    if "auto" in form:
        return _auto(seated, taps)
    if button == "hint":
        return _hint(seated, taps, rung, reply)
    if button is not None:
        buttons = {"go": _go_on, "tick": _tick, "back": Outcome}
        return buttons[button](seated) if button in buttons else None
    if reply:
        return _reply(seated, reply, taps.cards)
    if "reply" in form:
        return Outcome(seated, (line("You cannot do that just now."),))
    values = [reply.value for reply in offer.replies] + [sign.value for sign in offer.signs]
    if taps.to in (*seated.at.seen.table, *offer.places, *values):
        given = " ".join(filter(None, form.getlist("answer")))  # tiles send one for each word
        return _tap(seated, taps, given[: LONGEST_ANSWER + 1], rung)
    return None
