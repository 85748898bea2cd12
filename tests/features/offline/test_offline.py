import pytest
from bs4 import BeautifulSoup, SoupStrainer

from tests.features.studio.corrections.editor import RULE, Editor, item_in
from webapp.features.offline.contents import WORDS_IN_A_BUNDLE
from webapp.features.offline.worker import fingerprint
from webapp.games import GAMES
from webapp.texts.vocabulary.lexicon import lexicon


def parts(client, lang="en"):
    listed = client.get(f"/{lang}/offline/contents.json").json
    return [*listed["files"], *listed["bundles"]]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["gd", "en"])
def test_the_copy_is_public_and_within_its_limit_with_brotli(client, lang):
    sent = 0
    for url in ("/service-worker.js", f"/{lang}/offline/contents.json", *parts(client, lang)):
        response = client.get(url, headers={"Accept-Encoding": "br"})
        assert response.status_code == 200, url
        assert response.cache_control.public and "Set-Cookie" not in response.headers, url
        sent += len(response.data) + len(str(response.headers))
    assert sent < 700_000


@pytest.mark.slow
def test_whatever_a_stored_page_loads_is_stored_too(client):
    listed = client.get("/en/offline/contents.json").json
    pages = {url: page for one in listed["bundles"] for url, page in client.get(one).json.items()}
    assert {f"/en/{game}/table" for game in GAMES} <= set(pages)
    loading = SoupStrainer(["script", "link", "use", "img"])
    for url, page in pages.items():
        if page["type"].startswith("text/html"):
            found = BeautifulSoup(page["text"], "html.parser", parse_only=loading)
            for tag in found.select("script[src], link[rel=stylesheet], use, img"):
                assert (tag.get("src") or tag["href"]).partition("#")[0] in (
                    "",
                    *listed["files"],
                ), url


def test_a_bundle_holds_what_the_site_serves_under_its_path(client):
    mounted, game = {"base_url": "http://localhost/cairtean"}, next(iter(GAMES.values()))
    words = client.get("/gd/offline/words-0.json", **mounted).json
    assert len(words) == WORDS_IN_A_BUNDLE
    page = BeautifulSoup(words["/cairtean/gd/words/hearts"]["text"], "html.parser")
    assert page.h1.text == lexicon()["hearts"].gd
    assert page.script["src"] in client.get("/gd/offline/contents.json", **mounted).json["files"]

    path = f"/gd/{game.id}/{game.example_deal}/stretches/1?text=both"
    steps = client.get(f"/gd/offline/steps-{game.id}-1.json", **mounted).json
    served = client.get(path, **mounted)
    assert steps[f"/cairtean{path}"] == {"type": served.content_type, "text": served.text}


@pytest.mark.slow
def test_an_approval_changes_no_part_and_a_correction_only_those_that_show_it(app, client):
    def versions():
        return {url: client.get(url).get_etag() for url in ("/service-worker.js", *parts(client))}

    before, mairi = versions(), Editor(app).join()
    mairi.approve(RULE), mairi.approve("king")
    assert versions() == before

    mairi.correct(RULE, gd=f"Zorb. {item_in(app, RULE).fields['gd']}")
    changed = {url for url, version in versions().items() if before.get(url) != version}
    showing = {url for url in parts(client) if b"zorb" in client.get(url).data.lower()}
    assert showing and changed == {"/service-worker.js", *showing}


@pytest.mark.parametrize("name", ["words-99", "rules-snap"])
def test_there_is_no_other_bundle(client, name):
    assert client.get(f"/gd/offline/{name}.json").status_code == 404


def test_the_manifest_opens_the_language_visited_and_has_its_icons(client):
    manifest = client.get("/gd/manifest.json").json
    assert (manifest["start_url"], manifest["scope"]) == ("/gd/", "/")
    for icon in manifest["icons"]:
        png = client.get(icon["src"]).data
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_a_changed_file_is_a_new_release_and_compiled_python_is_not(tmp_path):
    words = tmp_path / "words.toml"
    words.write_text("cruach")
    first = fingerprint(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").write_text("compiled")
    assert fingerprint(tmp_path) == first
    words.write_text("carn")
    assert fingerprint(tmp_path) != first
