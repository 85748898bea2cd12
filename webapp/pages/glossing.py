"""Marks up Gaelic so that each word explains itself."""

from flask import Blueprint
from markupsafe import Markup, escape

from webapp.texts.sentence import Sentence

blueprint = Blueprint("glossing", __name__)


@blueprint.app_template_filter()
def glossed(sentence: Sentence) -> Markup:
    return escape(sentence.gd)
