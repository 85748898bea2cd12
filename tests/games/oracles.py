"""For each game, a judge of one step that shares no code with the engine."""

from collections import Counter

from webapp.cards.pack import PACK

ORDER = "KA23456789TJQKA"


def every_card(table):
    return sorted(card.upper() for pile in table.values() for card in pile)


def race(step):
    table = step.position.table
    assert every_card(table) == sorted(PACK)
    assert all(len(pile) <= 5 for place, pile in table.items() if place.endswith("hand"))
    if step.move.action == "play":
        under, card = table[step.move.target][-2:]
        assert card in step.before.table[step.move.source]
        assert step.move.source.startswith(f"{step.move.player}.")
        assert under[0] + card[0] in ORDER or card[0] + under[0] in ORDER
        if step.position.options["colours"] == "alternate":
            assert (under[1] in "HD") != (card[1] in "HD")


def go_fish(step):
    table, options = step.position.table, step.position.options
    ranks = "A23456789TJQK"[: options["ranks"]]
    assert every_card(table) == sorted(card for card in PACK if card[0] in ranks)
    for place, pile in table.items():
        assert all(card[1].islower() == (place == "stock") for card in pile)
        if place.endswith("sets"):
            assert not any(n % options["set"] for n in Counter(card[0] for card in pile).values())


def keeps_its_pack(step):
    """Whole games of these are judged in their own files, from their records."""
    options = dict(step.position.options.values)
    is_ten = step.position.options.game == "catch-the-ten"
    ranks = "6789TJQKA" if is_ten else "A23456789TJQK"[: options.get("ranks", 13)]
    assert every_card(step.position.table) == sorted(card for card in PACK if card[0] in ranks)


ORACLES = {"spit": race, "speed": race, "go-fish": go_fish}
ORACLES |= dict.fromkeys(("crazy-eights", "cheat", "catch-the-ten"), keeps_its_pack)
