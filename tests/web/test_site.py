import gzip

import brotli
import pytest
from werkzeug.test import create_environ, run_wsgi_app


@pytest.mark.parametrize(
    ("header", "home"),
    [
        ("gd-GB,en;q=0.8", "/gd/"),
        ("en-GB,gd;q=0.9", "/en/"),
        ("fr,GD;q=0.5", "/gd/"),
        ("gd;q=0", "/en/"),
        ("ga", "/en/"),
        ("", "/en/"),
    ],
)
def test_the_front_door_follows_the_browser(client, header, home):
    assert client.get("/", headers={"Accept-Language": header}).location == home


@pytest.mark.parametrize("path", ["/gd/", "/en/spit", "/en/speed/9/9", "/api/spit/9"])
def test_a_public_page_is_compressed_and_has_an_etag_but_no_cookie(client, path):
    plain = client.get(path)
    assert "Set-Cookie" not in plain.headers
    for encoding, unpack in [("br", brotli.decompress), ("gzip", gzip.decompress)]:
        packed = client.get(path, headers={"Accept-Encoding": encoding})
        assert unpack(packed.data) == plain.data
        assert "Accept-Encoding" in packed.vary and packed.get_etag() != plain.get_etag()
    unchanged = client.get(path, headers={"If-None-Match": plain.headers["ETag"]})
    assert (unchanged.status_code, unchanged.data) == (304, b"")


def test_static_files_are_cached_for_good_under_hashed_names(client, read):
    page = read("/en/")
    for url in (page.select_one("link[rel=stylesheet]")["href"], page.script["src"]):
        assert "immutable" in client.get(url).headers["Cache-Control"]
        assert client.get(url.replace(".", ".0", 1)).status_code == 404


@pytest.mark.parametrize("path", ["/en/", "/en/spit", "/nowhere"])
def test_every_response_is_protected(client, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize(
    ("path", "closed"),
    [
        *((path, False) for path in ("/en/spit", "/gd/spit/7/3", "/en/words")),
        *((path, True) for path in ("/en/progress", "/en/practice", "/en/spit/play", "/en/x/y")),
    ],
)
def test_only_public_pages_can_be_framed(client, path, closed):
    first = client.get(path).headers
    for headers in (first, client.get(path, headers={"If-None-Match": "*"}).headers):
        assert ("frame-ancestors 'none'" in headers["Content-Security-Policy"]) == closed
        assert ("X-Frame-Options" in headers) == closed


def test_strict_transport_is_left_to_the_proxy(client):
    assert "Strict-Transport-Security" not in client.get("https://localhost/en/").headers


@pytest.mark.parametrize("host", ["a" * 100, "a" * 5000, "a." * 3000 + "a", "a..b"])
def test_a_host_that_is_no_name_is_refused(app, host):
    for path in ("/en/", "/en/progress", "/nowhere"):
        environ = create_environ(path) | {"HTTP_HOST": host}
        assert run_wsgi_app(app, environ)[1].startswith("400")


def test_an_error_page_is_in_the_readers_language(client, read):
    assert "Cha deach an duilleag a lorg" in read("/gd/a/b/c/d/e", 404).h1.text
    assert "Cha deach" in client.get("/x", headers={"Accept-Language": "gd"}).text
    assert "too long" in read("/en/?q=" + "a" * 5000, 414).main.text
    refused = client.put("/en/")
    assert refused.status_code == 405 and "GET" in refused.allow


def test_the_about_page_says_who_wrote_the_gaelic(read):
    assert "No fluent speaker has checked it" in read("/en/about").main.text


def test_a_stray_slash_leads_to_the_page(client):
    assert client.get("/en/spit/?text=gd").location == "/en/spit?text=gd"
