"""A worked position for each rule of Go Fish. A test's name starts with the rule's id."""

from msgspec.structs import replace

from tests.positions import apply, legal_moves, options_of, piles, position, sizes, start
from webapp.cards.position import Move
from webapp.cards.view import view
from webapp.games.go_fish.computer import sharp
from webapp.games.go_fish.game import GO_FISH
from webapp.games.go_fish.moves import question
from webapp.texts.wording import translate


def go_fish(to_move="a", **changes):
    table = {"stock": "2c 9c", "a_hand": "7H KS", "b_hand": "7S 3D 7D"}
    return replace(position("go-fish", **(table | changes)), to_move=to_move)


def only_step(before):
    (move,) = legal_moves(before)
    return apply(before, move)


def answered(before, asked, rank):
    return only_step(apply(before, question(before.to_move, asked, rank)).position)


def told(step):
    return " ".join(translate(line).en for line in GO_FISH.tell(step, None))


def test_go_fish_aim_counts_sets_and_not_who_went_out_last():
    step = only_step(go_fish("b", stock="", a_hand="", b_hand="", a_sets="7H 7S 7D 7C"))
    assert step.position.winner == "a" and "go-fish-aim" in step.rules


def test_go_fish_deal():
    two = start(options_of("go-fish"), 1)
    assert sizes(two, "a.hand", "b.hand", "stock", "a.sets") == [7, 7, 38, 0]
    assert (two.position.to_move, two.rules) == ("a", ("go-fish-deal",))
    three, four = (start(options_of("go-fish", players=count), 1) for count in (3, 4))
    assert sizes(three, "a.hand", "b.hand", "c.hand", "stock") == [5, 5, 5, 37]
    assert sizes(four, "d.hand", "stock") == [5, 32]


def test_go_fish_ask(broken_rule):
    before = go_fish(players=3, stock="")
    assert legal_moves(before) == [question("a", "b", "7"), question("a", "b", "K")]
    step = apply(before, question("a", "b", "7"))
    assert step.position.table == before.table
    assert told(step) == "Mòrag: “Calum, do you have a seven?”"
    for asking in ("ab3", "ac7", "aa7", "ba7"):
        assert broken_rule(before, question(*asking)) == "go-fish-ask"
    why = GO_FISH.refusal(before, question("a", "b", "8")).why
    assert translate(why).en == "You do not have an eight."
    assert (
        translate(GO_FISH.refusal(before, question("a", "c", "7")).why).en == "Màiri has no cards."
    )


def test_go_fish_give(broken_rule):
    step = answered(go_fish(), "b", "7")
    assert piles(step, "a.hand", "b.hand") == ["7H KS 7S 7D", "3D"]
    assert (step.move.player, step.position.to_move, step.rules) == ("b", "a", ("go-fish-give",))
    assert told(step) == "Calum: “Yes. Here you are.” Mòrag got 2 cards."
    assert (
        broken_rule(step.before, Move("fish", "a", "stock", "a.hand", rank="7")) == "go-fish-give"
    )


def test_go_fish_fish_passes_the_turn_to_the_next_player_and_not_the_one_asked():
    step = answered(go_fish(players=3, c_hand="4C"), "c", "K")
    assert piles(step, "a.hand", "stock") == ["7H KS 9C", "2c"]
    assert (step.move.player, step.position.to_move, step.rules) == ("a", "b", ("go-fish-fish",))
    assert "nine" not in told(step)


def test_go_fish_lucky():
    step = answered(go_fish(stock="2c kd"), "b", "K")
    assert (step.position.to_move, step.rules[0]) == ("a", "go-fish-lucky")
    assert told(step).endswith("Mòrag: “I got a king!”")
    assert answered(go_fish(stock="2c 7c"), "b", "K").position.to_move == "b"


def test_go_fish_set(broken_rule):
    given = answered(go_fish(a_hand="7H KS 7C"), "b", "7").position
    assert broken_rule(given, question("a", "b", "K")) == "go-fish-set"
    step = only_step(given)
    assert piles(step, "a.hand", "a.sets") == ["KS", "7H 7C 7S 7D"]
    assert (step.position.to_move, step.rules[0]) == ("a", "go-fish-set")


def test_go_fish_empty_hand_draws_in_order_from_the_player_to_move(broken_rule):
    before = go_fish("b", a_hand="", b_hand="")
    assert broken_rule(before, question("b", "a", "7")) == "go-fish-empty-hand"
    step = only_step(only_step(before).position)
    assert piles(step, "b.hand", "a.hand") == ["9C", "2C"]
    assert (step.position.to_move, step.rules) == ("b", ("go-fish-empty-hand",))


def test_go_fish_empty_stock(broken_rule):
    before = go_fish(players=3, stock="", b_hand="", c_hand="7S")
    assert broken_rule(before, Move("draw", "a", "stock", "a.hand")) == "go-fish-empty-stock"
    step = answered(before, "c", "K")
    assert step.position.table == before.table
    assert (step.position.to_move, step.rules[0]) == ("c", "go-fish-empty-stock")
    assert told(step) == "Màiri: “No.” The stock is empty. Calum has no cards."


def test_go_fish_win(broken_rule):
    done = {"stock": "", "a_hand": "", "b_hand": "", "set": 2}
    won = only_step(go_fish(**done, a_sets="7H 7S", b_sets="2H 2S 3H 3S"))
    assert (won.move.player, won.position.winner, won.rules[0]) == ("b", "b", "go-fish-win")
    assert broken_rule(won.position, question("a", "b", "7")) == "go-fish-win"
    shared = only_step(go_fish(**done, a_sets="7H 7S", b_sets="2H 2S"))
    assert shared.position.winner is None
    assert told(shared) == "Mòrag got 1 pair. Calum got 1 pair. It is a drawn game."


def test_go_fish_pairs():
    step = only_step(go_fish(set=2, b_hand="7S 3D 7D 7C"))
    assert piles(step, "b.hand", "b.sets") == ["3D 7C", "7S 7D"]
    assert step.rules[0] == "go-fish-pairs"


def test_go_fish_short():
    step = start(options_of("go-fish", ranks=6), 1)
    cards = [card.upper() for pile in step.position.table.values() for card in pile]
    assert (len(cards), {card[0] for card in cards}) == (24, set("A23456"))
    assert step.rules[0] == "go-fish-short"


def test_the_sharp_player_asks_for_what_it_heard_another_ask_for():
    after = answered(go_fish(players=3, b_hand="3D 3C KD", c_hand="4C"), "c", "K").position
    assert sharp(view(after, "b"), legal_moves(after)) == question("b", "a", "K")


def test_a_guess_is_right_for_any_rank_that_the_asker_holds():
    before = go_fish()
    guess = GO_FISH.guess(view(before, "a", "b"), question("a", "b", "K"))
    right = {card for card, reply in guess.replies.items() if reply.is_right}
    assert (right, set(guess.replies) - right) == ({"7H", "KS", "7S", "7D"}, {"3D"})
    assert GO_FISH.guess(view(go_fish("b"), "a"), question("b", "a", "3")) is None
