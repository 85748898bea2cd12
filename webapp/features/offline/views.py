"""The copy of the site that a browser stores for use with no signal."""

from flask import Response, abort, jsonify, render_template, url_for

from webapp.features.learn.lessons.path import first_evening
from webapp.features.offline.bundles import bundle
from webapp.features.offline.sounds import first_evening_recordings
from webapp.features.offline.worker import release
from webapp.features.rules.address import DISPLAY_CHOICES, Display
from webapp.features.rules.deals import demonstration
from webapp.features.studio.queue import first_sayings
from webapp.features.studio.sound.playback import sound_url
from webapp.features.words.glosses import glosses_url
from webapp.games import GAMES
from webapp.texts.rulebook import rulebook
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.assets import asset_url, script_urls
from webapp.web.delivery import public
from webapp.web.language import current, gettext, localised

ASSETS = (
    "site.css",
    "no-script.css",
    "pack.svg",
    "home/home.css",
    "phrases.css",
    "rules/table-card.css",
)
SCRIPTS = (
    "questions/accents.js",
    "browser-buttons.js",
    "home/carry-on.js",
    "gloss.js",
    "words/keep-place.js",
    "listen.js",
    "offline/offline.js",
    "respelling.js",
    "rules/stepper.js",
    "classes/whose-turn.js",
)
PAGES = (
    "offline.no_connection",
    "offline.about",
    "home.index",
    "home.about",
    "words.glossary",
    "words.start",
    "grammar.index",
    "grammar.pronunciation",
)
WORDS_IN_A_BUNDLE = 60  # more would swell the worker that makes it
FELT, PAPER = "#14513f", "#faf6ec"

blueprint = localised("offline")


@blueprint.get("/offline")
@public
def about() -> str:
    return render_template("offline/about.html")


@blueprint.get("/offline/no-connection")
@public
def no_connection() -> str:
    """What the worker shows in place of a page that it has not stored."""
    return render_template("offline/no_connection.html")


@blueprint.get("/manifest.json")
@public
def manifest() -> Response:
    root = url_for("root.enter")
    response = jsonify(
        id=root,
        scope=root,
        start_url=url_for("home.index"),
        name="Cairtean",
        description=gettext("Learn Gaelic with a pack of cards"),
        lang=current(),
        display="standalone",
        theme_color=FELT,
        background_color=PAPER,
        icons=[
            {
                "src": asset_url(f"icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
        shortcuts=[
            {"name": rulebook(game).title, "url": url_for("game.rules", game=game)}
            for game in GAMES
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


def _example(game: str, display: Display) -> list[str]:
    deal, arguments = GAMES[game].example_deal, display.changes()
    rounds = range(1, len(demonstration(GAMES[game].options(), deal).round_starts) + 1)
    return [
        url_for("game.rules", game=game, **arguments),
        *(
            url_for("game.round_of_frames", game=game, deal=deal, number=number, **arguments)
            for number in rounds
        ),
    ]


def _bundles() -> dict[str, list[str]]:
    ids = list(lexicon().entries)
    starts = range(0, len(ids), WORDS_IN_A_BUNDLE)
    return {str(n): ids[start : start + WORDS_IN_A_BUNDLE] for n, start in enumerate(starts)}


@blueprint.get("/offline/contents.json")
@public
def contents() -> Response:
    """What to store, the most useful first."""
    taught = [*(one.sentence.gd for one in first_evening()), *(one.gd for one in first_sayings())]
    return jsonify(
        release=release(),
        files=[
            *map(asset_url, ASSETS),
            *script_urls(SCRIPTS),
            glosses_url(),
            *map(url_for, PAGES),
            *(url_for("table_card.card", game=game) for game in GAMES),
        ],
        bundles=[
            *(url_for(".game_pages", game=game) for game in GAMES),
            *(url_for(".word_pages", number=number) for number in _bundles()),
        ],
        sounds=list(map(sound_url, first_evening_recordings(taught))),
    )


@blueprint.get("/offline/game-<game>.json")
@public
def game_pages(game: str) -> Response:
    """The rules and every step of the example deal, in each choice of text."""
    if game not in GAMES:
        abort(404)
    displays = (Display(text=str(text)) for text in DISPLAY_CHOICES["text"])
    return bundle(address for display in displays for address in _example(game, display))


@blueprint.get("/offline/words-<number>.json")
@public
def word_pages(number: str) -> Response:
    if number not in _bundles():
        abort(404)
    return bundle(url_for("words.word", word_id=word) for word in _bundles()[number])
