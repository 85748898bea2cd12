"""Tells a monitor whether answers can be stored."""

from flask import Blueprint, Response, jsonify

from webapp.questions.health import takes_answers
from webapp.web.storage import database

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def health() -> tuple[Response, int]:
    if takes_answers(database()):
        return jsonify(database="up"), 200
    return jsonify(database="down"), 503
