"""Marks a sentence by its parts: what is said, the name that is called, and "please"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from webapp.cards.wording import (
    CardName,
    OneOfRank,
    OneOfSuit,
    Phrase,
    RankName,
    SuitName,
    Term,
    Wording,
)
from webapp.gaelic.marking import Comparison, Flaw, compare, tidy
from webapp.questions.marking.articles import excusing_an_article_in
from webapp.questions.marking.parts import STRANGER, Part, Parting, partings
from webapp.questions.marking.verdicts import (
    LONGEST_ANSWER,
    Marking,
    in_digits,
    marking_of,
    wrong_words,
)
from webapp.questions.marking.wordings import entries_spelt, is_word_in, variants_of
from webapp.texts.card_names import accepted_names, card_names, rank_of
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import in_words
from webapp.texts.glossing.readings import GAP
from webapp.texts.polite import polite_form
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon
from webapp.texts.wording import (
    PLEASE,
    capitalised,
    ending_of,
    ids_in,
    joined,
    translate,
    with_fillings,
)

_GAP_AS_A_WORD = "xxx"  # which tidying keeps


class _Wanted(NamedTuple):
    """One right thing to say, without its parts."""

    core: str
    ending: str
    takes_please: bool
    name: str = ""  # that must be called
    listener: str = ""  # the only name that may be


class _Fit(NamedTuple):
    """How one way of dividing an answer compares with one right thing to say."""

    parting: Parting
    wanted: _Wanted
    core: Comparison

    @property
    def faults(self) -> dict[str, tuple[Flaw, ...]]:
        """Those of the parts, by their ids."""
        faults = {part.id: part.found.reasons for part in self.parting.parts if part.found.reasons}
        if self.wanted.name and not self.parting.name:
            faults[self.wanted.name] = ("name-missing",)
        return faults

    @property
    def reasons(self) -> tuple[Flaw, ...]:
        return tuple(dict.fromkeys(sum(self.faults.values(), self.core.reasons)))

    @property
    def is_to_another(self) -> bool:
        return bool(self.wanted.listener) and self.parting.name not in ("", self.wanted.listener)

    @property
    def distance(self) -> tuple[int, ...]:
        """The best fit has the least."""
        if self.core.verdict != "wrong":
            is_variant = self.core.closest != self.wanted.core  # which has lost its punctuation
            return int(self.is_to_another), "slip" in self.reasons, len(self.reasons), is_variant
        mine, theirs = Counter(self.parting.core.split()), Counter(tidy(self.wanted.core).split())
        # Words that were left out do not count, or the shortest wording would be shown, not ours.
        unshared = (mine - theirs).total()
        # A part with a slip in it may have swallowed a word of the sentence.
        return 2, "slip" in self.reasons, unshared, len(self.reasons)

    @property
    def answer(self) -> str:
        """The right sentence, with its parts where the learner put them."""
        before, _, after = self.parting

        def called(name: str) -> str:
            return translate(Term(name, "vocative")).gd

        def worded(part: Part) -> str:
            listener = self.wanted.listener if part.id != PLEASE else ""
            return called(listener) if listener else part.found.closest

        lacking = [called(self.wanted.name)] if self.wanted.name and not self.parting.name else []
        core = self.core.closest if self.core.verdict == "nearly" else self.wanted.core
        if not (lacking or before or after or self.wanted.ending):
            return core
        first = [*lacking, *map(worded, before)]
        if first and not any(entry.pos == "name" for entry in entries_spelt(core.split()[0])):
            core = re.sub(r"^'?.", lambda start: start[0].lower(), core)
        return joined([*first, core, *map(worded, after)], self.wanted.ending)


@derived(most=1024)
def _spellings(core: str) -> tuple[str, ...]:
    """With its words' alternatives, and its digits in words."""
    wordings = dict.fromkeys((core, in_words(core)))
    return (*wordings, *(variant for one in wordings for variant in variants_of(one)))


def _best_fit(typed: str, right: Sequence[_Wanted]) -> _Fit:
    def fits() -> Iterator[_Fit]:
        for text in dict.fromkeys((typed, in_words(typed))):
            for parting, wanted in product(partings(text), right):
                if wanted.takes_please or all(part.id != PLEASE for part in parting.parts):
                    found = compare(parting.core, _spellings(wanted.core), is_word_in(parting.core))
                    yield _Fit(parting, wanted, found)

    return min(fits(), key=lambda fit: fit.distance)


def _marking(typed: str, fit: _Fit) -> Marking:
    if fit.core.verdict == "wrong":
        marking = wrong_words(typed, fit.answer)
    elif fit.is_to_another:
        marking = wrong_words(typed, fit.answer)._replace(reasons=("other-name",))
    else:
        marking = marking_of(typed, "nearly" if fit.reasons else "right", fit.answer, fit.reasons)
    return in_digits(typed, marking)


def _wanted_in(sentence: str) -> _Wanted:
    """A written sentence, with any name and "please" taken off."""
    ours = (one for one in partings(sentence) if one.name != STRANGER)
    exact = (one for one in ours if not any(part.found.reasons for part in one.parts))
    parting = min(exact, key=lambda one: len(one.core))
    clauses = (clause.strip() for clause in sentence.split(","))
    core = next((clause for clause in clauses if tidy(clause) == parting.core), None)
    if core is None:
        return _Wanted(sentence, ending_of(sentence), True)
    entries = entries_spelt(core)
    takes_please = not entries or any(entry.takes_please for entry in entries)
    takes_please |= any(part.id == PLEASE for part in parting.parts)
    return _Wanted(core, ending_of(sentence), takes_please, parting.name, parting.name)


def mark_sentence(typed: str, accepted: Sequence[str]) -> Marking:
    """Marks against written sentences, ours first. A near miss has its letters marked, and a wrong
    answer the words in which it differs from the closest right one."""
    typed = typed[: LONGEST_ANSWER + 1]
    familiar = list(map(_wanted_in, accepted))
    polite = [wanted._replace(core=polite_form(wanted.core)) for wanted in familiar]
    return _marking(typed, _best_fit(typed, list(dict.fromkeys(familiar + polite))))


def _fillings(filling: Wording) -> tuple[str, ...]:
    """Every right way to put it in a gap, ours first."""
    ours = translate(filling).gd
    match filling:
        case CardName(card):
            return accepted_names(card)
        case OneOfRank(rank) | RankName(rank):
            return tuple(dict.fromkeys((ours, *rank_of(rank).answers)))
        case OneOfSuit(suit) | SuitName(suit):
            return tuple(dict.fromkeys((ours, *card_names().suits[suit].answers)))
        case Term(word_id, "alone"):
            return tuple(dict.fromkeys((ours, *lexicon()[word_id].answers)))
    return _spellings(ours)


def _frames(word_id: str, polite_first: bool = False) -> list[str]:
    familiar = lexicon()[word_id].answers
    polite = list(map(polite_form, familiar))
    return list(dict.fromkeys([*polite, *familiar] if polite_first else [*familiar, *polite]))


def wordings_of(phrase: Phrase) -> list[str]:
    """Every right way to say it with no name or "please", ours first."""
    frames = [*_frames(phrase.id, phrase.polite), *lexicon()[phrase.id].shortened]
    each = product(frames, *map(_fillings, phrase.fillings))
    own = [with_fillings(frame, fillings) for frame, *fillings in each]
    if phrase.then is None:
        return own
    both = product(own, wordings_of(phrase.then))
    return [f"{first}. {capitalised(second)}" for first, second in both]


def _wanted_for(phrase: Phrase, listener: str = "") -> list[_Wanted]:
    ending = translate(phrase).gd[-1]
    takes_please = lexicon()[phrase.id].takes_please or phrase.please
    return [
        _Wanted(core, ending, takes_please, phrase.to, phrase.to or listener)
        for core in wordings_of(phrase)
    ]


def _in_gaps(core: str, frames: Iterable[str]) -> tuple[str, ...] | None:
    """What stands in each gap, if the words round them are those of one of the frames."""
    marked = (frame.replace(GAP, _GAP_AS_A_WORD) for frame in frames)
    for frame in (spelling for one in marked for spelling in (tidy(one), *variants_of(one))):
        sides = (
            "".join(f"{word} " for word in side.split()) for side in frame.split(_GAP_AS_A_WORD)
        )
        if found := re.fullmatch("(.*? |)".join(map(re.escape, sides)), f"{core} "):
            return tuple(gap.strip() for gap in found.groups())
    return None


def mark_talk(typed: str, entry: Entry) -> Marking:
    """Marks a phrase of the lexicon. Whatever is put in its gaps is the learner's own affair."""
    frames = _frames(entry.id)
    filled = (_in_gaps(parting.core, frames) for parting in reversed(partings(typed)))
    gaps = next(filter(None, filled), ())
    return mark_sentence(typed, [with_fillings(frame, gaps) for frame in frames])


def _fillings_missed(core: str, phrase: Phrase) -> Iterator[str]:
    """The words that are not there at all, or else all of a filling that is put together badly."""

    def is_there(spellings: Iterable[str]) -> bool:
        return any(f" {tidy(spelling)} " in f" {core} " for spelling in spellings)

    for filling in phrase.fillings:
        if not is_there(_fillings(filling)):
            entries = [lexicon()[word_id] for word_id in ids_in(filling)]
            absent = [one for one in entries if not is_there((*one.answers, *one.forms.values()))]
            yield from (entry.id for entry in absent or entries)


def _missed_of_two(core: str, first: Phrase, second: Phrase) -> tuple[str, ...]:
    """Each sentence is marked by itself, divided where that leaves the least to blame."""
    words = core.split()

    def missed(cut: int) -> tuple[str, ...]:
        halves = (" ".join(words[:cut]), first), (" ".join(words[cut:]), second)
        return tuple(word for half in halves for word in mark_phrase(*half).missed)

    longest = len(translate(first).gd.split()) + 1
    return min(map(missed, range(longest + 1)), key=len)


def _diagnosed(marking: Marking, fit: _Fit, phrase: Phrase) -> Marking:
    """Says which of the frame, its fillings and its parts were at fault."""
    missed = [*fit.faults, *([fit.wanted.listener] if fit.is_to_another else [])]
    if fit.core.verdict == "right" or not marking.counts:
        return marking._replace(missed=tuple(missed) if marking.counts else ())
    if phrase.then:
        halves = _missed_of_two(fit.parting.core, replace(phrase, then=None), phrase.then)
        return marking._replace(missed=(*halves, *missed))
    shortened = lexicon()[phrase.id].shortened if fit.core.verdict == "nearly" else ()
    gaps = _in_gaps(fit.parting.core, (*_frames(phrase.id), *shortened))
    fillings = list(_fillings_missed(fit.parting.core, phrase))
    is_frame_missed = gaps is None or not fillings
    marking = marking._replace(missed=(*[phrase.id][:is_frame_missed], *fillings, *missed))
    if not gaps or is_frame_missed or marking.verdict != "wrong":
        return marking
    others = (e for gap in gaps for e in entries_spelt(gap) if e.id not in ids_in(phrase))
    instead = next((Sentence(other.gd, other.en) for other in others), None)
    return marking._replace(reasons=("filling",), instead=instead)


def mark_phrase(typed: str, phrase: Phrase, listener: str = "") -> Marking:
    """Marks what a player says. A name is needed only if `phrase` calls one. Otherwise any is
    welcome, or only the `listener`'s."""

    def mark(text: str) -> Marking:
        fit = _best_fit(text, _wanted_for(phrase, listener))
        return _diagnosed(_marking(text, fit), fit, phrase)

    return excusing_an_article_in(typed[: LONGEST_ANSWER + 1], phrase, mark)


def mark_wording(typed: str, wording: str, phrase: Phrase) -> Marking:
    """Marks against one free wording of a question. A word that is amiss counts against the
    filling that it is a form of, or else against the frame."""
    fit = _best_fit(typed, [_Wanted(wording, "?", takes_please=True)])
    marking, (frame, *fillings) = _marking(typed, fit), ids_in(phrase)
    missed = []
    if fit.core.verdict != "right":
        for word in sorted(set(tidy(wording).split()) - set(fit.parting.core.split())):
            missed += [one.id for one in entries_spelt(word) if one.id in fillings] or [frame]
    return marking._replace(missed=tuple(dict.fromkeys((*missed, *fit.faults))))
