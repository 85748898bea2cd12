"""The page of rules and table."""

from typing import Any, NamedTuple

from flask import get_template_attribute, render_template, url_for
from markupsafe import Markup

from webapp.cards.options import Options
from webapp.features.rules.deals import showings
from webapp.features.rules.frames import STRETCH, frame
from webapp.features.rules.search import find_rules
from webapp.features.rules.watching import Watching
from webapp.texts.wording import translate
from webapp.web.fragments import derived_for_page
from webapp.web.language import current

KEPT_DEALS = 64


class Mistake(NamedTuple):
    """A form that chose a deal whose number is wrong."""

    options: Options
    typed: str
    fault: str | None


@derived_for_page(most=4 * KEPT_DEALS)
def _round_list(watching: Watching, round_number: int) -> str:
    told_in = current() if watching.display.text == "both" else watching.display.text
    url, tell = watching.urls(), watching.game.tell
    listed = [
        (
            number,
            f"{url(number)}#table",
            " ".join(translate(line)[told_in] for line in tell(step, None)),
        )
        for number, step in watching.played.steps_of_round(round_number)
    ]
    return str(get_template_attribute("rules/frame.html", "steps")(listed, told_in))


@derived_for_page(most=KEPT_DEALS)
def _shows(watching: Watching) -> dict[str, str]:
    found = showings(watching.options, watching.deal)
    shows = {
        rule: Watching(options, deal, watching.display).url(step)
        for rule, (options, deal, step) in found.items()
    }
    if watching.replay:
        shows |= {rule: watching.url(step) for rule, step in watching.played.first_showing.items()}
    return {rule: f"{address}#show-{rule}" for rule, address in shows.items()}


def round_list(watching: Watching, round_number: int, step: int | None = None) -> str:
    listed = _round_list(watching, round_number)
    row = f'<li value="{step}"><a'
    return listed.replace(row, f'{row} aria-current="step"')


def page(
    watching: Watching,
    at: int | None,
    guessed: str = "",
    query: str = "",
    mistake: Mistake | None = None,
) -> str:
    """`at` is the step, or None for the rules' own address, whose links to itself name no deal."""
    step = at or 0
    played = watching.played
    shown, round_number = frame(watching, step, played.step(step)), played.round_of(step)
    parts = {
        **shown.parts,
        "said": shown.guesses.get(guessed, shown.parts["said"]),
        "step-list": round_list(watching, round_number, step),
    }

    def here(lang: str = current(), **changes: str) -> str:
        """This same step, in another language or display."""
        changed = watching._replace(display=watching.display._replace(**changes))
        if at is None:
            arguments: dict[str, Any] = changed.arguments | {"q": query or None}
            return url_for("game.rules", game=watching.game.id, lang=lang, **arguments)
        return changed.url(step, lang)

    return render_template(
        "rules/page.html",
        watching=watching,
        step=step,
        round_number=round_number,
        stretch=STRETCH,
        parts={name: Markup(html) for name, html in parts.items()},
        here=here,
        url=watching.urls(),
        is_rules_alone=at is None,
        query=query,
        found=find_rules(watching.game.id, query) if query.strip() else None,
        mistake=mistake,
        lit=shown.rules,
        shows=_shows(watching),
    )
