"""Shows a gap such as %(card)s or {7H} as an example in square brackets, and reads it back."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from webapp.cards.wording import OneOfRank, RankName, Term
from webapp.games import GAMES
from webapp.texts.card_names import card_name, rank_of, suit_of
from webapp.texts.editing.items import PLURAL_FIELDS, TextItem
from webapp.texts.edition import derived
from webapp.texts.numbers import say_number
from webapp.texts.rulebook import rulebook
from webapp.texts.sentence import Sentence
from webapp.texts.slots import SLOT, slot_text
from webapp.texts.wording import capitalised, translate

COUNTS = dict(zip(PLURAL_FIELDS, (1, 2, 3, 20), strict=True))
EXAMPLE_CARD = "7S"  # the spade differs in the singular, the plural and the genitive
NUMBER_GAPS = (
    "number",
    "step",
    "deal",
    "last",
    "mine",
    "theirs",
    "target",
    "size",
    "done",
    "all",
    "left",
    "total",
)
LETTERS = "XYZWVQKJ"  # none is in the Gaelic alphabet

_PLACEHOLDER = re.compile(r"%\((\w+)\)s")
_BRACED = re.compile(r"\{([^{}]+)\}")


class Placeholder(NamedTuple):
    code: str
    example: Sentence
    # Other ways in which the Gaelic may fill it, by their codes.
    others: Mapping[str, str] = {}

    @property
    def fillings(self) -> dict[str, str]:
        return {self.code: self.example.gd, **self.others}


class LostGap(Exception):
    def __init__(self, example: str) -> None:
        super().__init__(example)
        self.example = example


def _same(text: object) -> Sentence:
    return Sentence(str(text), str(text))


@derived()
def _examples() -> dict[str, Sentence]:
    """By the gap's name. One that is not here, or whose example is taken, shows as a letter."""
    called, word = translate(Term("calum", "vocative")), translate(RankName("K"))
    queen = translate(RankName("Q"))
    return {
        **{name: _same(number) for number, name in enumerate(NUMBER_GAPS, 4)},
        "rank": translate(RankName(EXAMPLE_CARD[0])),
        "one": translate(OneOfRank(EXAMPLE_CARD[0])),
        "name": translate(Term("morag")),
        "player": translate(Term("calum")),
        "called": Sentence(capitalised(called.gd), called.en),
        "vocative": called,
        "names": translate(Term("morag")),
        "card": card_name("7H"),
        "other": card_name("8C"),
        "game": _same(rulebook(next(iter(GAMES))).title),
        "word": _same(word.gd),
        **dict.fromkeys(("words", "answer", "query", "example"), _same(queen.gd)),
        "meaning": _same(word.en),
        "program": _same("Anki"),
        "kinds": _same("MP3, WAV"),
        "address": _same("/gd/spit"),
        "licence": _same("CC BY-SA 4.0"),
        "big": Sentence(say_number("20"), "20"),
        "small": Sentence(say_number("3"), "3"),
    }


def _counted_noun(english: str) -> Sentence:
    """The king, whose name does not lenite, as the number before it needs it."""
    king, number = rank_of("KS"), english.partition(" ")[0]
    is_plural = number.isdigit() and int(number) < 20 and int(number) % 10 not in (1, 2)
    gaelic = king.forms.get("plural", king.gd) if is_plural else king.gd
    return Sentence(gaelic, king.en if number == "1" else king.en_forms.get("plural", king.en))


def _slot_gap(item: TextItem, code: str, name: str) -> Placeholder:
    if SLOT.fullmatch(code):
        return Placeholder(code, slot_text(name))
    if name == "noun":
        return Placeholder(code, _counted_noun(item.en))
    if name == "suit":
        suit = suit_of(EXAMPLE_CARD)
        others = {
            "{suit.singular}": suit.gd,
            "{suit.genitive}": suit.forms.get("genitive", suit.gd),
        }
        return Placeholder(
            code, Sentence(suit.plurals[0], suit.en_forms.get("plural", suit.en)), others
        )
    return Placeholder(code, _examples().get(name, _same(LETTERS[0])))


def gaps_in(item: TextItem, field: str = "gd") -> list[Placeholder]:
    if item.kind == "word":
        return []
    if item.kind == "sentence":
        slots = {slot[0]: slot[1] for slot in _BRACED.finditer(item.en)}
        return [_slot_gap(item, code, name) for code, name in slots.items()]
    examples = _examples() | {"num": _same(COUNTS.get(field, 1))}
    gaps: list[Placeholder] = []
    letters = iter(LETTERS)
    for name in dict.fromkeys(_PLACEHOLDER.findall(item.en)):
        example = examples.get(name)
        if example is None or any(gap.example.gd.lower() == example.gd.lower() for gap in gaps):
            example = _same(next(letters))
        gaps.append(Placeholder(f"%({name})s", example))
    return gaps


def filled(item: TextItem, text: str, fillings: Mapping[str, str], shape: str = "{}") -> str:
    """`shape` is what goes round each filling."""

    def fill(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%" if item.kind == "message" else found[0]
        is_first = not found.start() and SLOT.fullmatch(found[0])
        return shape.format(capitalised(fillings[found[0]]) if is_first else fillings[found[0]])

    return re.sub("|".join(map(re.escape, ("%%", *fillings))), fill, text)


def worked(item: TextItem, field: str = "gd", shape: str = "{}") -> Sentence:
    """The item with an example in each gap."""
    gaps = gaps_in(item, field)
    gaelic = {code: text for gap in gaps for code, text in gap.fillings.items()}
    english = item.en if field == "gd" else item.en_plural or item.en
    return Sentence(
        filled(item, item.fields.get(field, ""), gaelic, shape),
        filled(item, english, {gap.code: gap.example.en for gap in gaps}, shape),
        dict(item.senses),
    )


def with_gaps(item: TextItem, field: str, typed: str) -> str:
    """The reverse of `worked` with brackets. An example may have lost its brackets."""
    gaps, percent = gaps_in(item, field), "%%" if item.kind == "message" else "%"
    text = typed.replace("%", percent)

    def put_back(gap: Placeholder, shape: str, count: int = 0) -> str:
        mended = text.replace(gap.code.replace("%", percent), gap.code)
        for code, example in gap.fillings.items():
            pattern = shape.format(re.escape(example.replace("%", percent)))
            mended = re.sub(pattern, code, mended, count=count, flags=re.IGNORECASE)
        return mended

    def is_lost(gap: Placeholder) -> bool:
        return not any(code in text.replace("%%", "") for code in gap.fillings)

    for gap in gaps:
        text = put_back(gap, r"\[\s*{}\s*\]")
    for gap in sorted(gaps, key=lambda gap: -len(gap.example.gd)):
        if is_lost(gap):
            text = put_back(gap, r"(?<![\w\[(]){}(?![\w\])])", 1)
        if is_lost(gap):
            raise LostGap(f"[{gap.example.gd}]")
    return text
