"""The sheet on which a fluent speaker can check all the site's Gaelic."""

from flask import render_template

from webapp.texts.checking.review import review_groups
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("review")


@blueprint.get("/print/review")
@public
def sheet() -> str:
    return render_template("paper/review.html", groups=review_groups())
