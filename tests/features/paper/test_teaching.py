from urllib.parse import parse_qs, urlsplit

import pytest

from tests.editions import edited
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.teaching import TEACHING, teaching_plans
from webapp.features.studio.validation import serving_faults

pytestmark = pytest.mark.slow


def test_the_plans_follow_the_first_four_lessons(read):
    links = [link["href"] for link in read("/en/teachers").select("#lesson + ol a")]
    assert links == [f"/en/teachers/{lesson}" for lesson in list(lessons())[:4]]


@pytest.mark.parametrize("lesson", teaching_plans())
@pytest.mark.parametrize("lang", ["gd", "en"])
def test_a_plan_has_its_timings_phrases_and_working_links(read, client, lang, lesson):
    page, plan = read(f"/{lang}/teachers/{lesson}"), teaching_plans()[lesson]
    whole, *parts = (int(tag.text.split()[0]) for tag in page.select("h1 .tag, h2 .tag"))
    assert whole == sum(parts) and "cards" in [stage.uses for stage, _ in plan.stages]
    phrases = page.select(".to-say li")
    assert len(phrases) >= len(plan.new_words) > 0
    assert all(one.select_one(".respelling") for one in phrases)
    for link in page.select("main .actions a"):
        assert client.get(link["href"], follow_redirects=True).status_code == 200, link


@pytest.mark.parametrize("lesson", teaching_plans())
def test_its_sheets_have_only_what_has_been_taught(read, lesson):
    so_far = list(lessons().values())[: lessons()[lesson].number]
    links = read(f"/en/teachers/{lesson}").select("main a[href*='words=']")
    addresses = [urlsplit(link["href"]) for link in links]
    assert {one.path.split("/")[-1] for one in addresses} == {
        "projector",
        "flashcards",
        "worksheet",
    }
    for address in addresses:
        words = parse_qs(address.query)["words"][0].split(",")
        assert set(words) <= {word for one in so_far for word in one.words}


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("[plan.answering]", "[plan.singing]", "singing"),
        ('["new-words"', '["nap"', "nap"),
        ('["groups"', '["rows"', "rows"),
        ('also = ["do-you-have"]', 'also = ["king"]', "king"),
        ('game = "', 'game = "no-', "no-"),
        ("players = 4", "players = 28", "28"),
    ],
)
def test_the_site_does_not_start_on_a_broken_plan(old, new, named):
    (fault,) = serving_faults(edited(TEACHING, old, new))
    assert fault.path == TEACHING and named in fault.fault
