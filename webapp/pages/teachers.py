"""The page for teachers: every sheet and download, and one worked lesson."""

from flask import render_template

from webapp.pages.delivery import public
from webapp.pages.language import localised
from webapp.texts.lexicon import lexicon
from webapp.texts.notes import first_phrases

blueprint = localised("teachers")


@blueprint.get("/teachers")
@public
def index() -> str:
    phrases = [lexicon()[word_id] for word_id in first_phrases()]
    return render_template("teachers.html", phrases=phrases)
