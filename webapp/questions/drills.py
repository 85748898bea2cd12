"""The sentences that practise each grammar note, and the replies that fit what is said."""

import re

import msgspec

from webapp.cards.wording import Phrase
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_tables
from webapp.texts.notes import GRAMMAR, grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots, phrase_in
from webapp.texts.vocabulary.lexicon import lexicon

DRILLS, REPLIES = CONTENT / "drills.toml", CONTENT / "replies.toml"


class Drill(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    note: str
    sentence: Sentence
    rule: str = ""
    gap: str = ""
    decoys: tuple[str, ...] = ()
    also: tuple[str, ...] = ()

    @property
    def explanation(self) -> Sentence:
        """The note's paragraph that `rule` quotes, or else its first."""
        body = grammar_notes()[self.note].body
        return next((paragraph for paragraph in body if self.rule in paragraph.en), body[0])

    @property
    def around_gap(self) -> list[str]:
        """What comes before the gap and after it. Empty if a correction has taken the gap away."""
        sides = re.split(rf"\b{re.escape(self.gap)}\b", self.sentence.gd, maxsplit=1)
        return sides if self.gap and len(sides) == 2 else []


class FittingReply(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    after: tuple[str, ...]
    decoys: tuple[str, ...]


def _filled(drill: Drill) -> Drill:
    gap, *decoys = (fill_slots(Sentence(one, "")).gd for one in (drill.gap, *drill.decoys))
    sentence = fill_slots(drill.sentence)
    return msgspec.structs.replace(drill, sentence=sentence, gap=gap, decoys=tuple(decoys))


@derived()
def quoted_phrases() -> dict[str, Phrase]:
    """By the id of each drill whose whole sentence is something that players say."""
    written = read_tables(DRILLS, Drill).values()
    return {drill.id: phrase for drill in written if (phrase := phrase_in(drill.sentence))}


@derived()
def drills() -> list[Drill]:
    found = read_tables(DRILLS, Drill).values()
    for drill in found:
        if drill.note not in grammar_notes():
            fault = f'broken reference: "{drill.note}" is not in {GRAMMAR.name}'
            raise ContentError(DRILLS, drill.id, fault)
    return list(map(_filled, found))


@derived()
def replies() -> dict[str, FittingReply]:
    found = read_tables(REPLIES, FittingReply)
    for reply in found.values():
        if not (reply.after and reply.decoys):
            raise ContentError(REPLIES, reply.id, "needs both after and decoys")
        for word in (reply.id, *reply.after, *reply.decoys):
            if word not in lexicon():
                fault = f'broken reference: "{word}" is not in the lexicon'
                raise ContentError(REPLIES, reply.id, fault)
    return found
