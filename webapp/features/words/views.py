"""The glossary, search, Start here, and a page for each word."""

from flask import Response, render_template, request, url_for

from webapp.cards.pack import RANKS, SUITS
from webapp.features.studio.sound.playback import send_word
from webapp.questions.marking import LONGEST_ANSWER, mark_word
from webapp.texts.card_names import card_names
from webapp.texts.glossing.readings import readings_of
from webapp.texts.glossing.usage import uses_of
from webapp.texts.notes import first_phrases, grammar_notes
from webapp.texts.recordings.lookup import recording_of
from webapp.texts.vocabulary import grammar_terms
from webapp.texts.vocabulary.lexicon import Entry, lexicon
from webapp.texts.vocabulary.respellings import respelling_of
from webapp.texts.vocabulary.search import LONGEST_QUERY, search
from webapp.texts.vocabulary.sounds import sounds, spellings_in
from webapp.texts.vocabulary.sources import IPA_SOURCE, sources
from webapp.web.delivery import public
from webapp.web.language import gettext, localised
from webapp.web.problems import Link, quoted, refuse

MOST_EXAMPLES = 4

blueprint = localised("words")


def _render(template: str, **values: object) -> str:
    return render_template(
        f"words/{template}.html",
        lexicon=lexicon(),
        cards=card_names(),
        terms=grammar_terms,
        **values,
    )


def _typed(name: str, longest: int) -> str:
    """What was typed in a box, without the control characters that no page can show."""
    text = request.args.get(name, "")
    if len(text) > longest:
        link = Link(gettext("Words"), url_for(".glossary"))
        refuse(400, gettext("That is too long. Type fewer letters."), link)
    return " ".join("".join(" " if char < " " else char for char in text).split())


def _entry(word_id: str) -> Entry:
    if word_id not in lexicon():
        shown = quoted(word_id)
        link = Link(gettext("Search for it"), url_for(".glossary", q=shown))
        refuse(404, gettext("We have no word called “%(word)s”.", word=shown), link)
    return lexicon()[word_id]


@blueprint.get("/words")
@public
def glossary() -> str:
    if query := _typed("q", LONGEST_QUERY):
        return _render("search", query=query, results=search(query))
    return _render("glossary", ranks=RANKS, suits=SUITS)


@blueprint.get("/start")
@public
def start() -> str:
    return _render("start", phrases=[lexicon()[word_id] for word_id in first_phrases()])


@blueprint.get("/words/<word_id>")
@public
def word(word_id: str) -> str:
    entry = _entry(word_id)
    answer = _typed("answer", LONGEST_ANSWER)
    return _render(
        "word",
        entry=entry,
        answer=answer,
        marking=mark_word(answer, entry) if answer else None,
        other_senses=[other for other in lexicon() if other.gd == entry.gd and other != entry],
        lenited=next(
            (one.spelling for one in readings_of(entry) if one.labels == ("lenited",)), ""
        ),
        said=respelling_of(entry),
        recorded=bool(recording_of(entry.gd)),
        spellings=spellings_in(entry.gd),
        general_sounds=[
            sound for sound in sounds().values() if not (sound.spellings or entry.is_english)
        ],
        note=grammar_notes().get(entry.grammar),
        uses=uses_of(entry)[:MOST_EXAMPLES],
        sources=sources(),
        ipa_source=IPA_SOURCE,
    )


@blueprint.get("/words/<word_id>/recording")
def recording(word_id: str) -> Response:
    return send_word(_entry(word_id).gd)
