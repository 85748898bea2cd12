"""The sheet on which a fluent speaker can check all the site's Gaelic."""

from flask import render_template

from webapp.pages.delivery import public
from webapp.pages.language import localised
from webapp.texts.review import review_groups

blueprint = localised("review")


@blueprint.get("/print/review")
@public
def sheet() -> str:
    return render_template("words/review.html", groups=review_groups())
