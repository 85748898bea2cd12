"""Choosing what to practise: a topic, or a teacher's own list."""

from typing import NoReturn

from flask import render_template, request, url_for

from webapp.features.learn.practice.scopes import (
    MOST_WORDS,
    Scope,
    as_meant,
    find_words,
    focuses,
    is_topic,
)
from webapp.questions.syllabus import grammar_topics, is_card_table, is_offered, topic_title, topics
from webapp.web.delivery import public, public_unkept
from webapp.web.language import gettext, localised
from webapp.web.problems import Link, quoted, refuse
from webapp.web.sharing import shared_url

LONGEST_IN_QR_CODE = 600  # a longer address makes a code too fine to read across a room

blueprint = localised("practice_choices")
blueprint.add_app_template_global(topic_title)
blueprint.add_app_template_global(is_offered)


def asked_scope() -> tuple[Scope | None, list[str]]:
    """What the address asks for, and the ids in it that are not ours."""
    words, unknown = find_words(request.args.getlist("words"))
    topic = as_meant(request.args.get("topic", ""))
    if len(words) > MOST_WORDS:
        _refuse_choice(400, gettext("A list can have 100 words at most."))
    if words:
        return Scope(words=words), [quoted(word) for word in unknown[:5]]
    if unknown:
        _refuse_choice(404, gettext("We do not have the word “%(word)s”.", word=quoted(unknown[0])))
    if topic and not is_topic(topic):
        _refuse_choice(404, gettext("We do not have the topic “%(topic)s”.", topic=quoted(topic)))
    return Scope(topic) if topic else None, []


def _refuse_choice(status: int, message: str) -> NoReturn:
    link = Link(gettext("Choose a topic"), url_for("practice_choices.topic_list"))
    refuse(status, message, link)


@blueprint.get("/practice/topics")
@public
def topic_list() -> str:
    return render_template(
        "learn/practice/topics.html",
        topics=topics(),
        is_card_table=is_card_table,
        focuses=focuses(),
        grammar=grammar_topics(),
    )


@blueprint.get("/practice/list")
@public_unkept
def word_list() -> tuple[str, int]:
    """Too long a list comes back with its ticks, so that the teacher need only take some off."""
    chosen, unknown = find_words(request.args.getlist("words"))
    fits = 0 < len(chosen) <= MOST_WORDS
    link = shared_url("practice.question", words=",".join(chosen)) if fits else ""
    page = render_template(
        "learn/practice/list.html",
        topics=topics(),
        chosen=chosen,
        link=link,
        fits_a_code=len(link) <= LONGEST_IN_QR_CODE,
        sent="make" in request.args,
        unknown=[quoted(word) for word in unknown[:5]],
    )
    return page, 400 if len(chosen) > MOST_WORDS else 200
