"""Reads which words a sheet is for, and a worksheet's number."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from flask import request, url_for

from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.features.learn.practice.scopes import MOST_WORDS, as_meant, find_words
from webapp.features.paper.worksheet import LAST_NUMBER
from webapp.features.rules.address import read_display, refuse_choice
from webapp.questions.syllabus import Item, items, practice_topics, topic_title
from webapp.texts.sentence import LANGUAGES, Sentence
from webapp.web.language import gettext
from webapp.web.problems import Link, number_in, quoted, refuse

FIRST_TOPIC = "ranks"
MOST_NAMED = 5
TOPICS_IN_A_TITLE = 3


class Chosen(NamedTuple):
    """A topic, or else a teacher's own list."""

    topic: str
    title: Sentence
    members: Sequence[Item]
    unknown: Sequence[str] = ()

    @property
    def arguments(self) -> dict[str, str]:
        if self.topic:
            return {"topic": self.topic}
        return {"words": ",".join(item.id for item in self.members)}


def _start_again(sheet: str) -> Link:
    return Link(gettext("Back"), url_for("printing.sheet", sheet=sheet))


def _title_of(members: Sequence[Item]) -> Sentence:
    """The lesson that the list is from, or else its chief topics. Its words would be answers."""
    lists = [(lesson, lesson.words) for lesson in lessons().values()]
    for plan in teaching_plans().values():
        lists += [(plan.lesson, plan.new_words), (plan.lesson, plan.worksheet_words)]
    for lesson, words in lists:
        if set(words) == {item.id for item in members}:
            return lesson.title
    topics = Counter(item.topic for item in members)
    titles = [topic_title(topic) for topic, _ in topics.most_common(TOPICS_IN_A_TITLE)]
    more = " …" if len(topics) > len(titles) else ""
    gd, en = (" · ".join(title[lang] for title in titles) + more for lang in LANGUAGES)
    return Sentence(gd, en)


def _own_list(words: Sequence[str], unknown: Sequence[str]) -> Chosen:
    link = Link(gettext("Make a list for a class"), url_for("practice_choices.word_list"))
    named = [quoted(word) for word in unknown[:MOST_NAMED]]
    if len(words) > MOST_WORDS:
        refuse(400, gettext("A list can have 100 words at most."), link)
    if not words:
        refuse(404, gettext("We do not have the word “%(word)s”.", word=named[0]), link)
    listed = (items()[word] for word in words)
    members = [item for item in listed if not (item.entry and item.entry.is_english)]
    if not members:
        refuse(400, gettext("No word was chosen."), link)
    return Chosen("", _title_of(members), members, named)


def read_words(sheet: str, topics: Collection[str]) -> Chosen:
    words, unknown = find_words(request.args.getlist("words"))
    if words or unknown:
        return _own_list(words, unknown)
    topic = as_meant(request.args.get("topic", "")) or FIRST_TOPIC
    if topic not in topics:
        refuse_choice("topic", topic, topics, _start_again(sheet))
    return Chosen(topic, topic_title(topic), practice_topics()[topic])


def read_text(sheet: str) -> str:
    """A sheet of words always has its Gaelic."""
    return "gd" if read_display(_start_again(sheet)).text == "gd" else "both"


def read_number() -> int:
    text = request.args.get("number", "").strip() or "1"
    number = number_in(text, 1, LAST_NUMBER)
    if number is None:
        message = gettext(
            "There is no worksheet “%(number)s”. Choose a number from 1 to %(last)s.",
            number=quoted(text),
            last=LAST_NUMBER,
        )
        refuse(400, message, _start_again("worksheet"))
    return number
