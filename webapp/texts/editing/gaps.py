"""Shows a gap such as %(card)s or {7H} as an example in square brackets, and reads it back."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from webapp.cards.wording import RankName, Term
from webapp.games import GAMES
from webapp.texts.card_names import CARD_SLOT, card_name, rank_of, suit_of
from webapp.texts.editing.items import PLURAL_FIELDS, TextItem
from webapp.texts.edition import derived
from webapp.texts.numbers import say_number
from webapp.texts.rulebook import rulebook
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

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

_PLACEHOLDER = re.compile(r"%\((\w+)\)s")
_SLOT = re.compile(r"\{(\w+)\}")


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


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def rank_examples(rank: str) -> dict[str, Sentence]:
    name = translate(RankName(rank))
    article = "an" if name.en[0] in "aeiou" else "a"
    return {"rank": name, "one": Sentence(name.gd, f"{article} {name.en}")}


@derived()
def _examples() -> dict[str, Sentence]:
    """By the gap's name. One that is not here shows its name, which is an English word."""
    called, word = translate(Term("calum", "vocative")), translate(RankName("K"))
    return {
        **{name: _same(number) for number, name in enumerate(NUMBER_GAPS, 4)},
        **rank_examples(EXAMPLE_CARD[0]),
        "name": translate(Term("morag")),
        "player": translate(Term("calum")),
        "called": Sentence(_capital(called.gd), called.en),
        "card": card_name("7H"),
        "other": card_name("8C"),
        "game": _same(rulebook(next(iter(GAMES))).title),
        "word": _same(word.gd),
        "meaning": _same(word.en),
        "program": _same("Anki"),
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
    if CARD_SLOT.fullmatch(code):
        return Placeholder(code, card_name(name))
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
    return Placeholder(code, _examples().get(name, _same(name)))


def gaps_in(item: TextItem, field: str = "gd") -> list[Placeholder]:
    if item.kind == "word":
        return []
    if item.kind == "sentence":
        slots = {slot[0]: slot[1] for slot in _SLOT.finditer(item.en)}
        return [_slot_gap(item, code, name) for code, name in slots.items()]
    examples = _examples() | {"num": _same(COUNTS[field])}
    gaps: list[Placeholder] = []
    for name in dict.fromkeys(_PLACEHOLDER.findall(item.en)):
        example = examples.get(name, _same(name))
        is_taken = any(gap.example.gd == example.gd for gap in gaps)
        gaps.append(Placeholder(f"%({name})s", _same(name) if is_taken else example))
    return gaps


def filled(item: TextItem, text: str, fillings: Mapping[str, str], shape: str = "{}") -> str:
    """`shape` is what goes round each filling."""

    def fill(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%" if item.kind == "message" else found[0]
        starts_with_card = not found.start() and CARD_SLOT.fullmatch(found[0])
        return shape.format(
            _capital(fillings[found[0]]) if starts_with_card else fillings[found[0]]
        )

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
