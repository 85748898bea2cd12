import pytest

from tests.features.learn.puzzle.solver import Solver
from webapp.cards.pack import PACK
from webapp.features.learn.puzzle import calum
from webapp.features.learn.puzzle.clues import CLUES, Exchange, cards_left, is_found
from webapp.texts.wording import translate


@pytest.mark.parametrize("seed", range(3))
def test_calum_names_any_card_within_eight_questions(seed):
    for card in PACK:
        said = []
        while not is_found(said):
            clue = calum.next_clue(said, seed)
            said.append(Exchange(clue, card in clue.cards))
        assert len(said) <= 8 and cards_left(said) == [card]


def test_he_says_which_answers_contradict_each_other_and_no_more():
    said = []
    while cards_left(said):
        clue = calum.next_clue(said, 1)
        said.append(Exchange(clue, "2H" in clue.cards or clue.kind == "picture"))
    wrong = calum.contradiction(said)
    assert len(wrong) == 2 and wrong[-1].clue.kind == "picture" and not cards_left(wrong)


def test_the_wrong_verb_is_shown_and_goes_through(app):
    solver = Solver(app, "/en/puzzle/turned?practice=7&card=own").send("#reply", answer="'S e.")
    assert solver.has("[data-verdict=wrong]") and len(solver.left) == 26
    assert solver.send("#reply", answer="'S e.").has("[data-verdict=right]")
    assert [one["word"] for one in solver.backup["reviews"]] == ["yes-tha", "yes-se"]


def test_the_wrong_verb_has_its_rule_and_no_untrue_correction(app):
    after = [
        Solver(app, "/en/puzzle/turned?practice=7").send("#reply", answer=reply)
        for reply in ("'S e.", "Chan e.")
    ]
    untrue, true = sorted(after, key=lambda solver: solver.has("#verdict[data-verdict=wrong]"))
    assert "after a bheil, say tha or chan eil" in true.texts("#verdict")[0]
    # Neither yes nor no is given as the answer where it would be false of the card.
    assert "after a bheil" in untrue.texts("#untrue")[0] and not untrue.has("#verdict")
    for solver in after:
        assert len(solver.left) == 26
    assert {solver.backup["reviews"][0]["word"] for solver in after} == {"yes-tha", "no-chan-eil"}


def test_a_contradiction_leads_back_to_the_answer(app):
    solver = Solver(app, "/en/puzzle/turned?practice=7&said=cnccccnn")
    assert solver.has("#contradiction li:first-child .untrue") and not solver.has(
        "[data-verdict=right]"
    )
    back = solver.page.select("#contradiction a")[-1]["href"]
    assert solver.open(back).has("#reply") and solver.left


def test_an_answer_that_is_untrue_of_the_card_shown_is_not_praised(app):
    replies = {"Tha.", "Chan eil."}
    after = [Solver(app, "/en/puzzle/turned?practice=7").send("#reply", answer=r) for r in replies]
    seen = {(solver.has("#untrue a"), solver.has("[data-verdict=right]")) for solver in after}
    assert seen == {(True, False), (False, True)}


def test_calum_who_was_misled_does_not_claim_the_card_shown(app):
    solver = Solver(app, "/en/puzzle/turned?practice=731856102")
    while asked := solver.page.select_one("#reply #said .gd"):
        is_a_name = " nan " in asked.text
        solver.send("#reply", answer="'S e." if is_a_name else "Chan eil.")
    assert solver.page.select_one("[data-result] h2").text == "Calum found another card."
    assert solver.open(solver.page.select("#misled a")[-1]["href"]).has("#reply")


def test_a_wrong_verb_in_the_last_answer_is_still_explained(app):
    solver = Solver(app, "/en/puzzle/turned?practice=7")
    wrong_verb = {True: "Chan eil.", False: "Chan e."}
    while asked := solver.page.select_one("#reply #said .gd"):
        solver.send("#reply", answer=wrong_verb[asked.text.startswith("An e")])
    assert solver.has("#contradiction") and not solver.has("#verdict")
    assert "chan e" in solver.texts("#wrong-verb")[0]


def answer_for(solver, card):
    clues = {translate(clue.phrase).gd: clue for clue in CLUES.values()}
    while asked := solver.page.select_one("#reply #said .gd"):
        clue = clues[asked.text]
        yield solver.send("#reply", answer=translate(Exchange(clue, card in clue.cards).reply).gd)


def test_a_card_from_a_real_pack_is_found_without_a_complaint(app):
    solver = Solver(app, "/en/puzzle/turned?practice=286503512")
    solver.open(solver.page.select_one("#own-card")["href"])
    assert solver.page.select_one(".held use")["href"].endswith("#back")
    for _ in answer_for(solver, "KH"):
        assert solver.has("[data-verdict=right]") and not solver.has("#untrue")
    assert solver.texts("[data-result] h2") == ["Calum found your card!"]
    assert (
        solver.left == ["KH"]
        and "card=own" in solver.page.select_one("[data-result] a.primary")["href"]
    )


def test_answers_about_a_real_card_can_contradict_each_other(app):
    solver = Solver(app, "/en/puzzle/turned?practice=7&said=cnccccnn&card=own")
    assert len(solver.page.select("#contradiction li")) > 1 and not solver.has(".the-card, .untrue")


def test_every_answer_that_is_untrue_of_the_card_shown_is_told(app):
    solver = Solver(app, "/en/puzzle/turned?practice=286503512")  # the three of spades
    told = [one.has("#untrue") for one in answer_for(solver, "KH")]
    assert told[0] and sum(told) >= 3
