"""Generated paths, arguments, forms, cookies and files, sent to every route."""

import io
import json
import re
import tempfile
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pupil import Pupil, hidden_fields
from tests.released import SAMPLES
from webapp import create_app

pytestmark = pytest.mark.slow

SOURCE = Path(__file__).parents[1] / "webapp"
BACKUP = (SAMPLES / "format-3.json").read_bytes()
# Every field that a template sends or a view reads, so that a new one is tried unasked.
FIELD = re.compile(r'name="(\w+)"|(?:args|form)(?:\.get\w*\(|\[)"(\w+)"|"(\w+)" in request\.')
FIELDS = sorted(
    {"".join(found) for path in SOURCE.rglob("*") if path.suffix in (".py", ".html")
     for found in FIELD.findall(path.read_text("utf-8"))}
    | {"stocks", "pile", "colours", "side", "text", "size", "hand", "guess", "pace", "say"}
)  # fmt: skip
GOOD_PARTS = {
    "lang": ["gd", "en"],
    "game": ["spit", "speed"],
    "word_id": ["card", "seven-card"],
    "sheet": ["spit", "pack", "flashcards", "worksheet"],
}
PLAUSIBLE = "0 1 2 4 5 -1 on gd alternate fast ranks card card-7H 7H a.stock1 centre1 go tick UTC"
AWKWARD = [
    "",
    " ",
    "\0",
    "²",
    "٣",
    "9" * 30,
    "1e9",
    "%",
    "%s",
    "{{7*7}}",
    "~~",
    "a\r\nb",
    "à" * 300,
]
AWKWARD += ["<script>alert(1)</script>", '"><x-injected>', "//example.org", "../..", "\ufeff"]

words = st.sampled_from(PLAUSIBLE.split()) | st.sampled_from(AWKWARD) | st.text(max_size=12)
fields = st.dictionaries(st.sampled_from(FIELDS), words, max_size=3)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


def routes():
    with tempfile.TemporaryDirectory() as folder:
        rules = create_app({"DATA_DIR": folder, "DATABASE_URL": None}).url_map.iter_rules()
    return sorted((rule.rule, "POST" if "POST" in rule.methods else "GET") for rule in rules)


def assert_safe(response):
    assert response.status_code < 500
    assert re.match(r"(http://localhost)?/(?![/\\])", response.headers.get("Location", "/"))
    if response.mimetype == "text/html":
        assert "<script>" not in response.text and "<x-injected" not in response.text


@pytest.mark.parametrize(("route", "method"), routes())
def test_no_request_breaks_a_route(app, client, route, method):
    def real_fields(path):
        """What the page's own form holds, so that a request gets past the first checks."""
        pupil = Pupil(client).open().reach_question()
        if path.endswith("/play"):
            pupil.open("/speed/play" if "speed" in path else "/spit/play")
        return hidden_fields(pupil.page.find("form", id=["question", "move"]))

    @settings(max_examples=6 if "/offline/" in route else 40)  # a bundle is many pages
    @given(st.data(), fields, fields)
    def send(data, query, form):
        def part(slot):
            good = st.sampled_from(GOOD_PARTS.get(slot[1], ["1", "2"]))
            return quote(
                data.draw(good if slot[1] == "lang" or data.draw(st.integers(0, 4)) < 4 else words)
            )

        path = re.sub(r"<(?:.*?:)?(\w+)>", part, route)
        body = real_fields(path) | form if method == "POST" else None
        for name in data.draw(
            st.lists(st.sampled_from(["learner", "sitting", "link", "spit"]), max_size=1)
        ):
            client.set_cookie(f"cairtean-{name}", data.draw(words))
        assert_safe(client.open(path, method=method, query_string=query, data=body))

    send()


@pytest.mark.parametrize("raw", ["%ff%fe", "q=%ed%a0%80", "%00=%00", "=&=&&", "q=\xff"])
def test_bytes_that_are_not_text(client, raw):
    for path in ("/en/spit", "/en/words", "/en/practice", "/en/print/worksheet", "/en/%ff%00"):
        assert_safe(client.get(path, environ_overrides={"QUERY_STRING": raw}))


@st.composite
def backups(draw):
    backup = json.loads(BACKUP)
    holder = draw(st.sampled_from([backup, backup["reviews"][0]]))
    holder[draw(st.sampled_from(sorted(holder)))] = draw(any_json)
    cut = draw(st.integers(0, len(BACKUP)))
    damaged = BACKUP[:cut] + draw(st.binary(max_size=4)) + BACKUP[cut + 1 :]
    return draw(st.sampled_from([json.dumps(backup).encode(), damaged, b"[" * cut * 100]))


def test_no_file_breaks_a_restore(client):
    pupil = Pupil(client).open().answer()
    token = hidden_fields(pupil.form)["csrf_token"]

    @given(backups())
    def restore(file):
        before = pupil.reviews()
        form = {"csrf_token": token, "backup": (io.BytesIO(file), "backup.json")}
        response = client.post("/en/progress/restore", data=form)
        assert_safe(response)
        assert response.status_code == 303 or pupil.reviews() == before
        assert client.get("/en/progress").status_code == 200

    restore()
