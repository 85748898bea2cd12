"""The page for teachers: every sheet and download, and one worked lesson."""

from flask import render_template

from webapp.texts.notes import first_phrases
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("teachers")


@blueprint.get("/teachers")
@public
def index() -> str:
    phrases = [lexicon()[word_id] for word_id in first_phrases()]
    return render_template("teachers.html", phrases=phrases)
