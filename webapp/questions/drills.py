"""The sentences that practise each grammar note, and the replies that fit what is said."""

import re

import msgspec

from webapp.cards.wording import Phrase, Term
from webapp.questions.marking.sentences import wordings_of
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_tables
from webapp.texts.notes import GRAMMAR, grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots, phrase_in
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import joined, translate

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
    """One that quotes a phrase is answered in any of that phrase's wordings."""
    gap, *decoys = (fill_slots(Sentence(one, "")).gd for one in (drill.gap, *drill.decoys))
    phrase = phrase_in(drill.sentence)
    return msgspec.structs.replace(
        drill,
        sentence=fill_slots(drill.sentence),
        gap=gap,
        decoys=tuple(decoys),
        also=(*drill.also, *(_other_wordings(phrase) if phrase else ())),
    )


def _other_wordings(phrase: Phrase) -> list[str]:
    name = [translate(Term(phrase.to, "vocative")).gd] if phrase.to else []
    ending = translate(phrase).gd[-1]
    return [joined([*name, wording], ending) for wording in wordings_of(phrase)[1:]]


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
