"""The page of rules and table."""

from flask import get_template_attribute, render_template, url_for
from markupsafe import Markup

from webapp.features.rules.address import step_url
from webapp.features.rules.deals import showings
from webapp.features.rules.frames import frame
from webapp.features.rules.watching import Watching
from webapp.texts.wording import translate
from webapp.web.fragments import derived_for_page
from webapp.web.language import current

KEPT_DEALS = 64


@derived_for_page(most=4 * KEPT_DEALS)
def _round_list(watching: Watching, round_number: int) -> str:
    told_in = current() if watching.display.text == "both" else watching.display.text
    url = watching.urls()
    listed = [
        (
            number,
            f"{url(number)}#table",
            " ".join(translate(line)[told_in] for line in watching.game.tell(step, None)),
        )
        for number, step in watching.played.steps_of_round(round_number)
    ]
    return str(get_template_attribute("rules/frame.html", "steps")(listed, told_in))


@derived_for_page(most=KEPT_DEALS)
def _shows(watching: Watching) -> dict[str, str]:
    return {
        rule: step_url(*showing, watching.display, _anchor="table")
        for rule, showing in showings(watching.options, watching.deal).items()
    }


def round_list(watching: Watching, round_number: int, step: int | None = None) -> str:
    listed = _round_list(watching, round_number)
    row = f'<li value="{step}"><a'
    return listed.replace(row, f'{row} aria-current="step"')


def page(
    watching: Watching, step: int, guessed: str = "", is_example: bool = False, fault: str = ""
) -> str:
    """`is_example` is for the rules' own address, whose links to itself name no deal.
    `fault` says what is wrong with the deal number that was typed."""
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
        if is_example:
            return url_for("game.rules", game=watching.game.id, lang=lang, **changed.arguments)
        return step_url(watching.options, watching.deal, step, changed.display, lang=lang)

    return render_template(
        "rules/page.html",
        watching=watching,
        step=step,
        round_number=round_number,
        parts={name: Markup(html) for name, html in parts.items()},
        here=here,
        url=watching.urls(),
        fault=fault,
        lit=shown.rules,
        shows=_shows(watching),
    )
