import pytest

from webapp.features.offline.views import WORDS_IN_A_BUNDLE
from webapp.features.offline.worker import fingerprint
from webapp.games import GAMES


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "encoding"), [("gd", "gzip"), ("en", "br")])
def test_the_copy_is_public_and_under_500_kb_on_the_wire(client, lang, encoding):
    address = f"/{lang}/offline/contents.json"
    listed = client.get(address).json
    sent = 0
    for url in ("/service-worker.js", address, *listed["files"], *listed["bundles"]):
        response = client.get(url, headers={"Accept-Encoding": encoding})
        assert response.status_code == 200, url
        assert response.cache_control.public and "Set-Cookie" not in response.headers, url
        sent += len(response.data) + len(str(response.headers))
    assert sent < 500_000


def unpacked(bundle):
    return {
        address: (page["type"], "".join(bundle["pieces"][number] for number in page["numbers"]))
        for address, page in bundle["pages"].items()
    }


def test_whatever_a_stored_page_loads_is_stored_too(client, read):
    files = client.get("/en/offline/contents.json").json["files"]
    assert {f"/en/{game}/table" for game in GAMES} <= set(files)
    pages = [url for url in files if "." not in url]
    for url in [*pages, *(f"/en/{game}" for game in GAMES), "/en/words/ace"]:
        for tag in read(url).select("script[src], link[rel=stylesheet], use, img"):
            assert (tag.get("src") or tag["href"]).partition("#")[0] in files, url


def test_a_bundle_holds_the_very_pages_that_the_site_serves(client):
    mounted, game = {"base_url": "http://localhost/cairtean"}, next(iter(GAMES.values()))
    words = unpacked(client.get("/gd/offline/words-0.json", **mounted).json)
    steps = unpacked(client.get(f"/gd/offline/game-{game.id}.json", **mounted).json)
    assert len(words) == WORDS_IN_A_BUNDLE
    for path in ("words/hearts", game.id, f"{game.id}/{game.example_deal}/rounds/1?text=gd"):
        served = client.get(f"/gd/{path}", **mounted)
        assert (words | steps)[f"/cairtean/gd/{path}"] == (served.content_type, served.text)


@pytest.mark.parametrize("name", ["words-99", "game-snap"])
def test_there_is_no_other_bundle(client, name):
    assert client.get(f"/gd/offline/{name}.json").status_code == 404


def test_the_manifest_opens_the_language_visited_and_has_its_icons(client):
    manifest = client.get("/gd/manifest.json").json
    assert (manifest["start_url"], manifest["scope"]) == ("/gd/", "/")
    for icon in manifest["icons"]:
        png = client.get(icon["src"]).data
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_a_corrected_word_is_a_new_release_and_compiled_python_is_not(tmp_path):
    words = tmp_path / "words.toml"
    words.write_text("cruach")
    first = fingerprint(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").write_text("compiled")
    assert fingerprint(tmp_path) == first
    words.write_text("carn")
    assert fingerprint(tmp_path) != first
