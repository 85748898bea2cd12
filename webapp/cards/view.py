"""What a seat may see. Nothing else decides it."""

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
    """A move names a card only when it shows that card to everyone, so it stays as it is."""
    return step._replace(before=view(step.before, *seats), position=view(step.position, *seats))
