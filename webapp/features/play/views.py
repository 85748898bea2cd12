"""Playing the computer."""

from functools import partial
from typing import Any

from flask import Response, make_response, redirect, render_template, request, url_for

from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.play.actions import act
from webapp.features.play.match import Match
from webapp.features.play.outcome import Outcome
from webapp.features.play.parts import Extras, parts_of
from webapp.features.play.replies import for_script, in_this_language, is_from_script
from webapp.features.play.results import store_result, tally_to_show
from webapp.features.play.saved import Saved, drop_match, in_the_way_of, save_match, saved_match
from webapp.features.play.scene import scene
from webapp.features.play.settings import settings_of
from webapp.features.play.solo import next_game
from webapp.features.play.starting import ARGUMENTS, wanted_match, would_lose
from webapp.features.play.tasks import progress_of
from webapp.features.play.teaching import Seated
from webapp.features.rules import address
from webapp.questions.answers import record_in_game
from webapp.web.language import gettext, localised, text_argument
from webapp.web.page_kinds import learners_page
from webapp.web.visitor import token

blueprint = localised("play")


def _read_address(name: str) -> tuple[Game, Options, str]:
    game = address.read_game(name)
    options = address.read_options(game, ARGUMENTS)
    return game, options, address.read_text(game)


def _own_url(name: str, text: str, **more: Any) -> str:
    return url_for("play.table", game=name, text=text_argument(text), **more)


def _short_game(seated: Seated, text: str) -> str:
    """For a beginner who has asked for no game in particular, and has not begun."""
    match = seated.match
    is_beginner = seated.is_asked and seated.is_coached and not seated.teaching.lesson
    if not (match.game.coach.short_game and is_beginner and match.turn == 0):
        return ""
    saved = saved_match(match.game)
    return (
        _own_url(match.game.id, text, **match.game.coach.short_game)
        if saved and not saved.origin
        else ""
    )


def _show(outcome: Outcome, text: str, problem: str = "", status: int = 200) -> Response:
    seated, shown = outcome.seated, scene(outcome)
    short_game = _short_game(seated, text) if outcome.is_plain else ""
    extras = Extras(text, problem, progress_of(seated), tally_to_show(seated), short_game)
    parts = parts_of(shown, extras)
    if is_from_script():
        return make_response(for_script(shown, parts), status)
    page = render_template(
        "play/page.html",
        scene=shown,
        parts=parts,
        text=text,
        settings=settings_of(seated),
        has_row=extras.progress is not None,
        level=seated.teaching.level_now,
        here=partial(_own_url, shown.game.id, text=text),
    )
    return make_response(page, status)


def _ask_before_replacing(match: Match, wanted: Game, text: str) -> Response:
    asked: dict[str, Any] = {key: request.args.get(key) for key in (*wanted.choices, *ARGUMENTS)}
    is_same_game = match.game is wanted
    page = render_template(
        "play/replace.html",
        game=match.game,
        is_same_game=is_same_game,
        resuming=_own_url(match.game.id, text, lesson=asked["lesson"] if is_same_game else None),
        replacing=_own_url(wanted.id, **{**asked, "text": text, "replacing": match.stamp}),
        is_from_a_step="step" in request.args,
    )
    return make_response(page)


@blueprint.get("/<game>/play")
@learners_page
def table(game: str) -> Response:
    played, options, text = _read_address(game)
    saved = saved_match(played)
    wanted = wanted_match(played, options, saved)
    if saved and would_lose(saved.seated, wanted.seated):
        return _ask_before_replacing(saved.seated.match, played, text)
    if other := in_the_way_of(played):
        if other.is_under_way and request.args.get("replacing") != other.stamp:
            return _ask_before_replacing(other, played, text)
        drop_match(other)
    save_match(wanted)
    token()  # now, so that two moves at once cannot make two learners
    if "fresh" in request.args:  # so that a reload does not ask for it again
        return make_response(redirect(_own_url(game, text), 303))
    return _show(Outcome(in_this_language(wanted.seated)), text)


@blueprint.post("/<game>/play")
@learners_page
def move(game: str) -> Response:
    played, options, text = _read_address(game)
    saved, form = saved_match(played), request.form
    if in_the_way_of(played):  # the script sends a move that gets 409 and no table as a page
        return make_response(("", 409) if is_from_script() else redirect(_own_url(game, text), 303))
    if saved is None:
        save_match(saved := wanted_match(played, options, None))
        problem = gettext("Your game was not found. Here is a new game.")
        return _show(Outcome(in_this_language(saved.seated)), text, problem, 409)
    seated, origin = in_this_language(saved.seated), saved.origin
    if form.get("turn") != seated.match.stamp:
        problem = gettext("That move came from an old page. Here is the game as it is now.")
        return _show(Outcome(seated), text, problem, 409)
    outcome: Outcome | None
    if seated.match.is_over and ("auto" in form or form.get("do") == "go"):
        outcome, origin = Outcome(in_this_language(next_game(seated))), ""
    else:
        outcome = act(seated, form)
    if outcome is None:
        problem = gettext("The site did not understand that move. The game has not changed.")
        return _show(Outcome(seated), text, problem, 400)
    if outcome.seated != seated:
        save_match(Saved(outcome.seated, origin))
    if marked := outcome.to_record:  # by its turn, so that a form which is sent twice counts once
        record_in_game(f"{seated.match.stamp}.{marked.question.item.id}", *marked)
    if not seated.match.is_over:
        store_result(outcome.seated)
    # With nothing to say but the game itself, a redirect makes a reload safe.
    if outcome.is_plain and not is_from_script():
        return make_response(redirect(_own_url(game, text), 303))
    return _show(outcome, text)
