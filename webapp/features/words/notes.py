"""The grammar notes, and the note on how to say it."""

from flask import render_template

from webapp.texts.notes import grammar_notes
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.sounds import ipa_key, sounds
from webapp.texts.vocabulary.sources import IPA_SOURCE, sources
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("grammar")


@blueprint.get("/grammar")
@public
def index() -> str:
    return render_template("words/grammar.html", notes=grammar_notes().values())


@blueprint.get("/pronunciation")
@public
def pronunciation() -> str:
    return render_template(
        "words/pronunciation.html",
        sounds=sounds().values(),
        key=ipa_key(),
        lexicon=lexicon(),
        ipa_source=sources()[IPA_SOURCE],
    )
