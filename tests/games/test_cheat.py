"""Cheat, rule by rule, on tables that are built by hand."""

import pytest
from msgspec.structs import replace

from tests.positions import apply, piles, position
from webapp.cards.position import Move
from webapp.cards.view import view, view_of_step
from webapp.games.cheat.computer import PATIENCE, easy, sharp
from webapp.games.cheat.game import CHEAT
from webapp.games.cheat.moves import claim_of, taking
from webapp.texts.wording import translate


def table(last=None, **piles_and_options):
    """Mòrag is to play, on a pile whose last claim was `last`."""
    held = {"a_hand": "5H 5S 9D KC 2C", "b_hand": "5D 7H 7S", "c_hand": "3H 4H QS"}
    held |= {"pile": "6h 8c"} if last else {}
    return replace(position("cheat", **held | piles_and_options), to_move="a").with_notes(rank=last)


def claim(cards, rank, seat="a"):
    return claim_of(seat, tuple(cards.split()), rank)


def play(at, *moves):
    for move in moves:
        step = apply(at, move)
        at = step.position
    return step


def told(step, you=None):
    return [translate(words).gd for words in CHEAT.tell(step, you)]


def choice(at, player):
    return CHEAT.computer_move(at, CHEAT.legal_moves(at), player)


def test_a_claim_goes_face_down_and_is_said_in_two_sentences():
    one, three = play(table(), claim("9D", "K")), play(table(), claim("5H KC 5S", "A"))
    assert piles(three, "a.hand", "pile") == ["9D 2C", "5h kc 5s"]
    assert told(one) == ["Mòrag: “Seo aon chairt. 'S e rìgh a th' innte.”"]
    assert told(three) == ["Mòrag: “Seo trì cairtean. 'S e a h-aon a th' anns gach tè.”"]


@pytest.mark.parametrize("cards", ["", "5H 5S 9D KC 2C", "5H 5H", "5H 7H"])
def test_a_claim_is_one_to_four_of_your_own_cards(broken_rule, cards):
    assert broken_rule(table(), claim(cards, "5")) == "cheat-claim"


@pytest.mark.parametrize(
    ("last", "ranks", "allowed"),
    [
        ("6", 13, "567"),
        ("K", 13, "AQK"),
        ("A", 13, "A2K"),
        ("6", 6, "A56"),
        ("A", 6, "A26"),
        (None, 13, "A23456789TJQK"),
        (None, 6, "A23456"),
    ],
)
def test_a_rank_is_next_to_the_last_one_said(last, ranks, allowed):
    at = table(last, ranks=ranks)
    legal = [rank for rank in "A23456789TJQK" if CHEAT.is_legal(at, claim("5H 2C", rank))]
    assert "".join(legal) == allowed


def test_a_refusal_names_its_rule(broken_rule):
    claimed = play(table("6"), claim("5H", "5")).position
    assert broken_rule(table("6"), claim("9D", "9")) == "cheat-rank"
    assert broken_rule(table(), claim("7H", "7", "b")) == "cheat-claim"
    assert broken_rule(claimed, Move("doubt", "c")) == "cheat-doubt"
    assert broken_rule(claimed, claim("5D", "5", "b")) == "cheat-doubt"
    assert broken_rule(play(claimed, Move("doubt", "b")).position, taking("a")) == "cheat-honest"


@pytest.mark.parametrize(
    ("cards", "taker", "rule", "verdict"),
    [
        ("5H 5S", "c", "cheat-honest", "Dh'innis Mòrag an fhìrinn."),
        ("5H 9D", "a", "cheat-caught", "Dh'innis Mòrag breug."),
    ],
)
def test_whoever_was_wrong_takes_the_pile_and_the_next_player_goes(cards, taker, rule, verdict):
    doubted = play(table("6"), claim(cards, "5"), Move("believe", "b"), Move("doubt", "c"))
    assert piles(doubted, "pile") == [f"6h 8c {cards}"]
    assert verdict in told(doubted)
    taken = play(doubted.position, taking(taker))
    assert piles(taken, f"{taker}.hand")[0].endswith(f"6H 8C {cards}")
    assert (taken.rules, taken.position.to_move) == ((rule, "cheat-next"), "b")
    assert CHEAT.is_legal(taken.position, claim("7H", "Q", "b"))


@pytest.mark.parametrize(
    ("rank", "replies", "has_won"),
    [
        ("7", [Move("believe", "b"), Move("believe", "c")], True),
        ("5", [Move("doubt", "b"), taking("b")], True),
        ("7", [Move("doubt", "b"), taking("a")], False),
    ],
)
def test_the_last_cards_win_unless_they_are_caught(rank, replies, has_won):
    after = play(table("6", a_hand="5H"), claim("5H", rank), *replies).position
    assert (CHEAT.legal_moves(after) == [Move("end", "a")]) == has_won


@pytest.mark.parametrize("seats", ["b", "c", ""])
def test_a_lie_and_the_truth_look_the_same_until_they_are_doubted(seats):
    def seen(cards):
        steps = [play(table("6"), claim(cards, "5"))]
        steps += [play(steps[-1].position, Move("believe", "b"))]
        steps += [play(steps[-1].position, Move("believe", "c"))]
        return [view_of_step(step, *seats) for step in steps]

    assert seen("5H 5S") == seen("9D KC")


def test_the_rank_is_not_drawn_while_it_waits_to_be_understood():
    def signs(step):
        zones = CHEAT.lay_out(view(step.position, "b"), ())
        return [spot.sign.value for zone in zones for spot in zone.spots if spot.sign]

    claimed = play(table(), claim("5H", "5"))
    assert signs(claimed) == []
    assert signs(play(claimed.position, Move("doubt", "b"))) == ["5"]
    assert signs(play(claimed.position, Move("believe", "b"), Move("believe", "c"))) == ["5"]


@pytest.mark.parametrize(
    ("at", "said", "reply", "reason"),
    [
        (table(), claim("5H 5S", "5"), "believe", "That may be true."),
        (table(), claim("5H 5S 9D", "7"), "doubt", "You have 2 cards of that rank."),
        (table(a_hand="5H"), claim("5H", "5"), "doubt", "Mòrag may win now!"),
        (
            table().with_notes(**{"c.took": "55"}),
            claim("5H 9D", "5"),
            "doubt",
            "Another player picked up a five.",
        ),
        (
            table().with_notes(**{"a.caught": "yes"}),
            claim("5H 5S", "5"),
            "doubt",
            "Mòrag told a lie before",
        ),
    ],
)
def test_the_sharp_player_doubts_for_the_reason_that_a_hint_gives(at, said, reply, reason):
    claimed = play(at, said).position
    assert choice(claimed, sharp) == Move(reply, "b")
    advice = CHEAT.coach.advice(view(claimed, "b"), Move(reply, "b"))
    assert reason in translate(advice.words).en


@pytest.mark.parametrize("player", [easy, sharp])
def test_a_computer_bluffs_when_it_has_no_card_that_fits(player):
    at = table("8", a_hand="5H 5S KC 2C")
    assert CHEAT.is_legal(at, choice(at, player))


@pytest.mark.parametrize("player", [easy, sharp])
def test_in_the_end_no_computer_doubts_so_that_every_game_ends(player):
    for claims in range(PATIENCE, PATIENCE + 10):
        late = table(a_hand="5H 5S 9D").with_notes(claims=str(claims))
        assert choice(play(late, claim("5H 5S 9D", "7")).position, player).action == "believe"
    assert 5 * PATIENCE + 4 * 52 + 2 <= 2000
