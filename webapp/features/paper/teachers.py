"""The pages for teachers: every sheet and download, and the lessons to teach from."""

from flask import abort, render_template

from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.questions.syllabus import items
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("teachers")


@blueprint.get("/teachers")
@public
def index() -> str:
    return render_template("paper/teachers.html", plans=teaching_plans())


@blueprint.get("/teachers/<lesson>")
@public
def plan(lesson: str) -> str:
    found = teaching_plans().get(lesson) or abort(404)
    new = [items()[word].name for word in found.new_words]
    examples = [one.sentence for one in found.lesson.new_phrases if not one.item]
    return render_template(
        "paper/plan.html", plan=found, plans=teaching_plans(), phrases=[*new, *examples]
    )
