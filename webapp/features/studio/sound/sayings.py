"""What there is to record for an item: its wording, or a whole sentence for each filling."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from webapp.cards.pack import PACK, RANKS
from webapp.cards.wording import OneOfRank, Phrase, RankName
from webapp.texts.card_names import card_name, card_names
from webapp.texts.editing.gaps import filled, gaps_in, worked
from webapp.texts.editing.items import TextItem, quotations, short_hash, text_items
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import GAP
from webapp.texts.recordings.lookup import as_spoken
from webapp.texts.sentence import LANGUAGES, Sentence
from webapp.texts.slots import SLOT
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

VARIANT = "~"
# The frames that games fill with any rank.
RANK_FRAMES = ("do-you-have", "i-got")


class Saying(NamedTuple):
    id: str
    item: TextItem
    gd: str
    en: str
    # False where it is only one of very many ways to fill the gaps.
    is_whole: bool = True
    # One of many like it, which can wait unless a lesson has it.
    can_wait: bool = False


def _variant(item: TextItem, name: str, said: Sentence, can_wait: bool = False) -> Saying:
    return Saying(item.id + VARIANT + name, item, said.gd, said.en, can_wait=can_wait)


def _message_for(item: TextItem, rank: str) -> Saying:
    names = {"%(rank)s": translate(RankName(rank)), "%(one)s": translate(OneOfRank(rank))}
    gaelic, english = (
        filled(item, text, {code: name[lang] for code, name in names.items()})
        for lang, text in zip(LANGUAGES, (item.fields["gd"], item.en), strict=True)
    )
    return _variant(item, rank, Sentence(gaelic, english))


def _with_each_rank(frame: TextItem) -> Iterator[Saying]:
    """A question may also have a name before or after it, and please."""
    ways: dict[str, Phrase] = {"": Phrase(frame.id)}
    if frame.en.endswith("?"):
        ways["-please"] = Phrase(frame.id, please=True)
        for name in (entry.id for entry in lexicon() if "vocative" in entry.forms):
            ways[f"-{name}"] = Phrase(frame.id, to=name)
            ways[f"-{name}-please"] = Phrase(frame.id, to=name, please=True)
            ways[f"-{name}-last"] = Phrase(frame.id, to=name, name_last=True)
    for way, phrase in ways.items():
        for rank in RANKS:
            said = translate(replace(phrase, fillings=(OneOfRank(rank),)))
            yield _variant(frame, rank + way, said, can_wait=bool(phrase.to))


@derived()
def _quoted() -> dict[str, list[Saying]]:
    """The sentences that only quote phrases, by the first that they quote."""
    found = defaultdict(list)
    for quotation in quotations():
        slots = (slot.split() for slot in SLOT.findall(quotation.en))
        if source := next((words[1] for words in slots if words[0] == "say"), None):
            name = short_hash(quotation.en)
            found[source].append(_variant(text_items()[source], name, worked(quotation), True))
    return found


def _of_word(item: TextItem) -> list[Saying]:
    itself = Saying(item.id, item, item.fields["gd"], item.en, GAP not in item.fields["gd"])
    sayings = list(_with_each_rank(item)) if item.id in RANK_FRAMES else []
    if itself.is_whole:
        sayings.append(itself)
    if itself.is_whole and item.fields["pos"] == "phrase":
        sayings.append(_variant(item, "polite", translate(Phrase(item.id, polite=True)), True))
    by_wording: dict[str, Saying] = {}
    for saying in (*sayings, *_quoted().get(item.id, [])):
        by_wording.setdefault(as_spoken(saying.gd), saying)
    return list(by_wording.values()) or [itself]


@derived()
def sayings_of(item_id: str) -> list[Saying]:
    item = text_items()[item_id]
    if item.kind == "word":
        return _of_word(item)
    if item.path == card_names().path:
        return [_variant(item, card, card_name(card), can_wait=True) for card in PACK]
    codes = {gap.code for gap in gaps_in(item)}
    if codes and codes <= {"%(rank)s", "%(one)s"}:
        return [_message_for(item, rank) for rank in RANKS]
    example = worked(item)
    return [Saying(item.id, item, example.gd, example.en, all(map(SLOT.fullmatch, codes)))]


def saying_called(saying_id: str) -> Saying | None:
    item_id = saying_id if saying_id in text_items() else saying_id.rpartition(VARIANT)[0]
    sayings = sayings_of(item_id) if item_id in text_items() else []
    return next((saying for saying in sayings if saying_id in (saying.id, item_id)), None)


@derived()
def all_wordings() -> frozenset[str]:
    """Of everything that can be recorded, as it is spoken."""
    return frozenset(as_spoken(one.gd) for item_id in text_items() for one in sayings_of(item_id))
