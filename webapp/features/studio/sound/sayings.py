"""What there is to record for an item: its wording, or a whole sentence for each filling."""

from typing import NamedTuple

from webapp.cards.pack import PACK, RANKS
from webapp.cards.wording import Vocative
from webapp.texts.card_names import card_name, card_names
from webapp.texts.editing.gaps import filled, gaps_in, rank_examples, worked
from webapp.texts.editing.items import TextItem, text_items
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import GAP
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

VARIANT = "~"


class Saying(NamedTuple):
    id: str
    item: TextItem
    gd: str
    en: str
    # False where it is only one of very many ways to fill the gaps.
    is_whole: bool = True


def _for_rank(item: TextItem, rank: str, called: str = "") -> Saying:
    named = {"called": translate(Vocative(called))} if called else {}
    examples = {f"%({name})s": one for name, one in (rank_examples(rank) | named).items()}
    gaelic = filled(item, item.fields["gd"], {code: one.gd for code, one in examples.items()})
    english = filled(item, item.en, {code: one.en for code, one in examples.items()})
    return Saying(item.id + VARIANT + rank + called, item, gaelic, english)


@derived()
def sayings_of(item_id: str) -> list[Saying]:
    item = text_items()[item_id]
    codes = {gap.code for gap in gaps_in(item)}
    if item.path == card_names().path:
        names = {card: card_name(card) for card in PACK}
        return [Saying(item.id + VARIANT + card, item, n.gd, n.en) for card, n in names.items()]
    if codes and codes <= {"%(rank)s", "%(one)s"}:
        return [_for_rank(item, rank) for rank in RANKS]
    if codes == {"%(called)s", "%(one)s"}:
        people = [entry.id for entry in lexicon() if "vocative" in entry.forms]
        return [_for_rank(item, rank, name) for name in people for rank in RANKS]
    example = worked(item)
    is_whole = not codes or (item.kind == "sentence" and all(code.isupper() for code in codes))
    is_frame = item.kind == "word" and GAP in example.gd
    return [Saying(item.id, item, example.gd, example.en, is_whole and not is_frame)]


def saying_called(saying_id: str) -> Saying | None:
    item_id = saying_id if saying_id in text_items() else saying_id.rpartition(VARIANT)[0]
    sayings = sayings_of(item_id) if item_id in text_items() else []
    return next((saying for saying in sayings if saying_id in (saying.id, item_id)), None)
