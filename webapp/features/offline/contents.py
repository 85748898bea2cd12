"""What the service worker stores: pages in bundles, and the files and sounds that they need.

Pages repeat each other, so they compress far better together. What tends to change together
shares a bundle, because after a correction the worker fetches only those whose ETag has changed.
"""

import re
from collections.abc import Iterable

import msgspec
from flask import Response, abort, current_app, jsonify, request, url_for

from webapp.features.offline.sounds import first_evening_recordings
from webapp.features.offline.worker import release
from webapp.features.rules.address import DISPLAY_CHOICES, Display
from webapp.features.rules.deals import demonstration
from webapp.features.rules.frames import stretches_in
from webapp.features.studio.sound.playback import sound_url
from webapp.features.words.glosses import glosses_url
from webapp.games import GAMES
from webapp.texts.edition import edition
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.delivery import public
from webapp.web.language import localised

PAGES = {
    "site": ("offline.no_connection", "offline.about", "home.index", "home.games", "home.about"),
    "grammar": ("words.start", "grammar.index", "grammar.pronunciation"),
    "glossary": ("words.glossary",),
}
WORDS_IN_A_BUNDLE = 60

blueprint = localised("offline_contents")


class Page(msgspec.Struct):
    type: str
    text: str


def _bundles_of(game: str) -> dict[str, list[str]]:
    """The rules and every step of the example deal, in each choice of text."""
    deal = GAMES[game].example_deal
    stretches = stretches_in(demonstration(GAMES[game].options(), deal))
    displays = {text: Display(str(text)).changes() for text in DISPLAY_CHOICES["text"]}
    return {
        f"rules-{game}": [
            *(url_for("table_card.card", game=game, **display) for display in displays.values()),
            *(url_for("game.rules", game=game, **display) for display in displays.values()),
        ],
        # One for each stretch, since a bundle is made whole in memory.
        **{
            f"steps-{game}-{number}": [
                url_for("game.stretch", game=game, deal=deal, number=number, **display)
                for display in displays.values()
            ]
            for number in range(1, stretches + 1)
        },
    }


def bundles() -> dict[str, list[str]]:
    """The addresses in each, the most useful first."""
    named = {name: list(map(url_for, endpoints)) for name, endpoints in PAGES.items()}
    for game in GAMES:
        named |= _bundles_of(game)
    for number, word in enumerate(lexicon().entries):
        name = f"words-{number // WORDS_IN_A_BUNDLE}"
        named.setdefault(name, []).append(url_for("words.word", word_id=word))
    return named


def _page_at(address: str) -> Page:
    """It does not say who has checked the Gaelic, so no approval changes it, and no name that a
    speaker takes back stays on a phone."""
    path, _, query = address.removeprefix(request.script_root).partition("?")
    environ = {**request.environ, "PATH_INFO": path, "QUERY_STRING": query}
    with edition().with_checks(None).in_use(), current_app.request_context(environ):
        current_app.preprocess_request()
        response = current_app.make_response(current_app.dispatch_request())
    return Page(response.content_type, response.get_data(as_text=True))


def _static_files(addresses: Iterable[str]) -> list[str]:
    named = re.compile(f'="({re.escape(request.script_root)}/static/[^"#]+)')
    pages = (_page_at(address).text for address in addresses)
    return list(dict.fromkeys(file for page in pages for file in named.findall(page)))


@blueprint.get("/offline/contents.json")
@public
def contents() -> Response:
    named = bundles()
    # Steps are parts of a rules page, and one word's page loads what any other's does.
    whole = (name for name in named if not name.startswith(("steps-", "words-")))
    pages = [*(address for name in whole for address in named[name]), named["words-0"][0]]
    return jsonify(
        release=release(),
        files=[*_static_files(pages), glosses_url()],
        bundles=[url_for(".bundle", name=name) for name in named],
        sounds=list(map(sound_url, first_evening_recordings())),
    )


@blueprint.get("/offline/<name>.json")
@public
def bundle(name: str) -> Response:
    # Each is encoded as it is made, since as text it takes twice the memory.
    pages = {
        address: msgspec.Raw(msgspec.json.encode(_page_at(address)))
        for address in bundles().get(name) or abort(404)
    }
    return Response(msgspec.json.encode(pages), mimetype="application/json")
