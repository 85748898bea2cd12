"""What stands in for a word's English on a sheet in Gaelic alone: its picture, or else a gap."""

from dataclasses import replace

from webapp.questions.exercises import Ticket
from webapp.questions.question import BLANK, PromptLine, Question
from webapp.questions.syllabus import Item
from webapp.texts.glossing.readings import GAP
from webapp.texts.rulebook import rules_by_id
from webapp.texts.sentence import Sentence

GAPS_TRIED = 4  # for each word


def rule_gaps(item: Item, seed: str) -> list[Question]:
    """A few sentences of the printed rules, each with the word taken out."""
    rules = rules_by_id().values()
    unprinted = {one.gd for rule in rules for one in rule.sentences if one.screen_only}
    drawn = (Ticket(f"{seed} {draw}", item.id, "gap").question() for draw in range(GAPS_TRIED))
    return [
        gap
        for gap in drawn
        if gap and gap.context and gap.context.gd not in unprinted and BLANK not in gap.context.gd
    ]


def _phrase_gaps(item: Item, seed: str) -> list[Question]:
    """A phrase is its own sentence, less its longest word."""
    words = [word.strip("?!.,") for word in item.name.gd.split() if word != GAP]
    whole = Ticket(seed, item.id, "gaelic" if item.entry else "sentence-typed").question()
    if len(words) < 2 or whole is None:
        return []
    missing = max(words, key=len)
    line = PromptLine(item.name.gd.replace(missing, BLANK, 1), "gd")
    return [replace(whole, lines=(line,), solution=Sentence(missing, ""), context=item.name)]


def gaps_in_gaelic(item: Item, seed: str) -> list[Question]:
    return rule_gaps(item, seed) or _phrase_gaps(item, seed)


def gapped_sentence(item: Item) -> PromptLine | None:
    """The shortest, for the back of a flashcard."""
    lines = (gap.lines[0] for gap in gaps_in_gaelic(item, "flashcard"))
    return min(lines, key=lambda line: len(line.text), default=None)


def has_clue(item: Item) -> bool:
    return bool(item.picture or gapped_sentence(item))
