"""Tells each step of a game in whole sentences."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from webapp.cards.pack import PACK
from webapp.engine import speed, spit_rounds
from webapp.engine.position import CENTRES, OPPONENT, PLAYERS, Player, Step
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import Values, catalogue, english_of, read_po, say, say_count
from webapp.texts.edition import TRANSLATIONS
from webapp.texts.sentence import Sentence


def name_of(player: Player, reader: Player | None = None) -> Sentence:
    if player == reader:
        return say("You")
    return say("Mòrag") if player == "a" else say("Calum")


def _top_card(step: Step, place: str | None) -> Sentence:
    return card_name(step.position.table[place or ""][-1])


def _no_spit_cards(player: Player, reader: Player | None) -> Sentence:
    if player == reader:
        return say("You have no spit cards.")
    return say("%(player)s has no spit cards.", player=name_of(player))


def _deal(step: Step, reader: Player | None) -> Iterator[Sentence]:
    position = step.position
    if position.round > 1:
        yield say("The cards were shuffled and dealt again.")
        for player in PLAYERS:
            if not position.table[spit_rounds.SPIT[player]]:
                yield _no_spit_cards(player, reader)
                yield say("So there will be only one pile in the middle.")
        return
    each = sum(len(pile) for place, pile in position.table.items() if place.startswith("a."))
    yield say_count("Each player got %(num)s card.", "Each player got %(num)s cards.", each)
    if position.options.game == "speed":
        yield say("Each player drew five cards from the stock.")
    else:
        stocks = position.options.stocks
        yield say_count(
            "Each player made %(num)s stock.", "Each player made %(num)s stocks.", stocks
        )


def _spit(step: Step, reader: Player | None) -> Iterator[Sentence]:
    move, is_spit = step.move, step.position.options.game == "spit"
    opening = step.before.phase == "ready"
    if not opening:
        yield say("Nobody had a move.")
    if move.player:
        if is_spit:
            yield _no_spit_cards(OPPONENT[move.player], reader)
        values = {"name": name_of(move.player, reader), "card": _top_card(step, move.target)}
        if move.target == "centre1":
            yield say("%(name)s put the %(card)s on the left pile.", **values)
        else:
            yield say("%(name)s put the %(card)s on the right pile.", **values)
        return
    if is_spit:
        yield say("Both players shouted “Spit!”")
    elif opening:
        yield say("Both players turned over the cards in the middle.")
    else:
        yield say("A card came from each side.")
    left, right = (_top_card(step, centre) for centre in CENTRES)
    yield say("The %(card)s and the %(other)s are in the middle now.", card=left, other=right)


def _one_card(step: Step, reader: Player | None) -> Iterator[Sentence]:
    name = name_of(step.move.player or "", reader)
    if step.move.action == "draw":
        yield say("%(name)s drew a card from the stock.", name=name)
        return
    values = {"name": name, "card": _top_card(step, step.move.target)}
    match step.move.action, step.move.target:
        case "turn", _:
            yield say("%(name)s turned over a card: the %(card)s.", **values)
        case "shift", _:
            yield say("%(name)s moved the %(card)s to an empty space.", **values)
        case _, "centre1":
            yield say("%(name)s played the %(card)s on the left pile.", **values)
        case _:
            yield say("%(name)s played the %(card)s on the right pile.", **values)


def _why_the_round_ended(step: Step, reader: Player | None) -> Sentence:
    cleared = spit_rounds.cleared_by(step.before)
    if cleared is None:
        return say("It is a stalemate.")
    if "spit-not-yet" in step.rules:
        name = name_of(cleared, reader)
        return say("%(name)s played every card, but nobody has won yet.", name=name)
    if cleared == reader:
        return say("Your stocks are empty.")
    return say("%(player)s's stocks are empty.", player=name_of(cleared))


def _collect(step: Step, reader: Player | None) -> Iterator[Sentence]:
    yield _why_the_round_ended(step, reader)
    if step.move.player:
        name = name_of(step.move.player, reader)
        match step.position.options.pile, step.move.source:
            case "slap", "centre1":
                yield say("%(name)s slapped the left pile first.", name=name)
            case "slap", _:
                yield say("%(name)s slapped the right pile first.", name=name)
            case _, "centre1":
                yield say("%(name)s chose the left pile.", name=name)
            case _:
                yield say("%(name)s chose the right pile.", name=name)
    for pile, player in spit_rounds.takers(step.before, step.move).items():
        size, name = len(step.before.table[pile]), name_of(player, reader)
        yield say_count(
            "%(name)s took %(num)s card.", "%(name)s took %(num)s cards.", size, name=name
        )


def _reshuffle(step: Step, reader: Player | None) -> Iterator[Sentence]:
    yield say("Both sides were empty.")
    yield say_count(
        "%(num)s card was shuffled and dealt between the two sides.",
        "%(num)s cards were shuffled and dealt between the two sides.",
        sum(len(step.position.table[side]) for side in speed.SIDES),
    )


def _end(step: Step, reader: Player | None) -> Iterator[Sentence]:
    if step.position.winner is None:
        yield say("Neither player can play any more.")
        yield say("It is a drawn game.")
        return
    name = name_of(step.position.winner, reader)
    yield say("%(name)s won the game!", name=name)
    if step.position.options.game == "spit":
        return
    if points := speed.score(step.position):
        yield say_count(
            "%(name)s got %(num)s point.", "%(name)s got %(num)s points.", points, name=name
        )
    else:
        yield say("The other stock was empty.")
        yield say("%(name)s got no points.", name=name)


TELLERS = {"deal": _deal, "spit": _spit, "collect": _collect, "reshuffle": _reshuffle, "end": _end}


def narrate(step: Step, reader: Player | None = None) -> list[Sentence]:
    """`reader` is the player whom the sentences address as "you"."""
    return list(TELLERS.get(step.move.action, _one_card)(step, reader))


def every_sentence() -> Iterator[tuple[PurePosixPath, str, Sentence]]:
    """Each message of narration.po with its file and id, once for every value that it can hold."""
    path = TRANSLATIONS / "gd" / "LC_MESSAGES" / "narration.po"
    book = catalogue()
    names, cards = [name_of(player) for player in PLAYERS], [card_name(card) for card in PACK]
    fillers: dict[str, list[Sentence] | range] = {
        "name": [*names, name_of("a", reader="a")],
        "player": names,
        "card": cards,
        "other": cards[::-1],
        "num": range(1, len(PACK) + 1),
    }
    for message in filter(english_of, read_po(path)):
        english = english_of(message)
        used = {name: filler for name, filler in fillers.items() if f"%({name})s" in english}
        for turn in range(max(map(len, used.values()), default=1)):
            values: Values = {name: filler[turn % len(filler)] for name, filler in used.items()}
            if message.pluralizable:
                yield path, english, book.say_count(english, message.id[1], turn + 1, values)
            else:
                yield path, english, book.say(english, values)
