"""What a seat may see. Nothing else decides it. A watcher is given no seats."""

from types import MappingProxyType

from webapp.cards.pack import HIDDEN, Pile, is_face_up
from webapp.cards.position import HAND, Place, Position, Seat, Step


def view(position: Position, *seats: Seat) -> Position:
    """Blanks every face-down card, every hand but those of `seats`, and the deal's number, from
    which the rest could be worked out."""
    others = [hand for seat, hand in HAND.items() if seat not in seats]

    def seen(place: Place, pile: Pile) -> Pile:
        if place in others:
            return (HIDDEN,) * len(pile)
        return tuple([card if is_face_up(card) else HIDDEN for card in pile])

    table = {place: seen(place, pile) for place, pile in position.table.items()}
    return position._replace(deal=0, table=MappingProxyType(table))


def view_of_step(step: Step, *seats: Seat) -> Step:
    """The move names only those of its cards that were in view before it or after it."""
    before, after = view(step.before, *seats), view(step.position, *seats)
    shown = {card for seen in (before, after) for pile in seen.table.values() for card in pile}
    cards = tuple(card if card in shown else HIDDEN for card in step.move.cards)
    return step._replace(move=step.move._replace(cards=cards), before=before, position=after)
