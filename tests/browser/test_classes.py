import io
from datetime import timedelta

import msgspec
import pytest
from itsdangerous import URLSafeSerializer
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.classroom import Device, Teacher
from tests.pupil import HttpClient
from tests.servers import Server
from webapp.questions.syllabus import items
from webapp.texts.card_names import card_name
from webapp.web.visitor import TURN, PupilsTurn

SECRET = "a secret that only this file uses"
TABLET = {"width": 768, "height": 1024}
PATIENCE = 30_000  # the class's page asks for news every five seconds


@pytest.fixture
def teacher(server):
    return Teacher(HttpClient(server.url)).make()


def type_code(page, link):
    page.fill("#code-box", link.partition("=")[2])
    page.keyboard.press("Enter")
    page.click("#confirm .primary")
    page.wait_for_selector("#whose-turn")


@pytest.mark.parametrize("js", [True, False])
def test_a_teacher_and_two_pupils_share_one_tablet(visit, js):
    page = visit("/en/classes", js=js)
    page.set_viewport_size(TABLET)
    page.fill("#pupils", "2")
    page.click("#new-class button")
    key = page.inner_text("#class-key")
    page.click("#set-work")
    page.click("[name=topic][value=suits]")
    page.click("#login-cards")
    page.wait_for_selector("a.pupil-link")
    cards = [one.get_attribute("href") for one in page.locator("a.pupil-link").all()]
    page.goto("/en/classes/code")
    for card in cards:
        type_code(page, card)
        page.click("#task a")
        page.wait_for_selector("#learn")
        for _ in range(5):
            if page.locator("#learn").count():
                with page.expect_navigation():
                    page.click("#learn .primary")
        page.click("#question [name=skip]")
        page.wait_for_selector("[data-verdict]")
        page.click("#hand-on button")
    page.wait_for_selector("#code-box")
    page.click("text=I am a teacher")
    page.fill("#key", key)
    page.keyboard.press("Enter")
    expect(page.locator('[data-pupil][data-answers="1"][data-state=started]')).to_have_count(2)


def test_the_last_pupils_pages_leave_other_tabs_and_back(visit, teacher):
    cards, page = teacher.cards(), visit("/en/classes/code")
    type_code(page, cards["AH"])
    other = page.context.new_page()
    other.goto("/en/spit/play")
    page.goto("/en/progress")
    page.click("#hand-on button")
    type_code(page, cards["2H"])
    other.bring_to_front()
    other.keyboard.press("Shift")
    expect(other.locator("#whose-turn")).to_have_attribute("data-card", "2H")
    for _ in range(4):
        page.go_back()
        expect(page.locator('[data-card="AH"]')).to_have_count(0)


@pytest.mark.parametrize("form", ["leave", "delete"])
def test_a_learner_who_goes_leaves_no_page_open(visit, form):
    page = visit("/en/learn/first-question")
    page.click("#learn .primary")
    page.wait_for_load_state()
    page.goto("/en/progress")
    other = page.context.new_page()
    other.goto("/en/progress")
    expect(other.locator("#private-link")).to_have_count(1)
    page.click(f"details:has(#{form}) summary")
    page.click(f"#{form} button")
    page.wait_for_selector("[role=status]")
    other.bring_to_front()
    other.keyboard.press("Shift")
    expect(other.locator("#paste")).to_be_visible(timeout=PATIENCE)
    assert other.locator("#private-link").count() == 0


def test_the_teachers_page_leaves_when_a_pupil_signs_in(visit, teacher):
    cards, page = teacher.cards(), visit(teacher.link)
    other = page.context.new_page()
    other.goto(cards["AH"])
    other.click("#confirm .primary")
    other.wait_for_selector("#whose-turn")
    page.bring_to_front()
    page.keyboard.press("Shift")
    expect(page.locator("#private-link")).to_have_count(0)


def leave_overnight(page):
    """Ages the pupil's cookie, since the server's clock is the real one."""
    signer = URLSafeSerializer(SECRET, salt="pupil")
    (cookie,) = (one for one in page.context.cookies() if one["name"] == TURN.name)
    turn = msgspec.convert(signer.loads(cookie["value"]), PupilsTurn)
    aged = msgspec.structs.replace(turn, seen_at=turn.seen_at - timedelta(hours=20))
    page.context.add_cookies([cookie | {"value": signer.dumps(msgspec.to_builtins(aged))}])


def test_a_move_in_a_game_left_open_overnight_waits_for_its_pupil(visit, tmp_path):
    with Server(tmp_path, env={"CAIRTEAN_SECRET_KEY": SECRET}) as server:
        page = visit("/en/classes/code", base_url=server.url)
        type_code(page, Teacher(HttpClient(server.url)).make().cards()["AH"])
        page.goto("/en/go-fish/play")
        before = page.input_value("#move [name=turn]")
        leave_overnight(page)
        page.locator("#move [name=auto]").first.click()
        page.click("#confirm .primary")
        expect(page.locator("#move [name=turn]")).not_to_have_value(before)
        expect(page.locator("#whose-turn")).to_have_attribute("data-card", "AH")


def test_pages_that_everyone_shares_get_the_bar_and_the_work(visit, teacher):
    page = visit("/en/classes/code", phone=True)
    type_code(page, teacher.set(topic="suits").cards()["AH"])
    for address in ("/en/", "/en/practice/topics"):
        page.goto(address)
        expect(page.locator("#whose-turn")).to_contain_text(card_name("AH").gd)
        expect(page.locator("#task a")).to_be_in_viewport()
    page.click("#hand-on button")
    expect(page.locator("#code-box")).to_be_focused()


def test_the_class_page_keeps_itself_up_to_date(visit, server, teacher):
    pupil = Device(HttpClient(server.url)).sign_in(teacher.set(topic="cards").cards()["2H"])
    page = visit(teacher.link, phone=True)
    page.eval_on_selector("#grid", "grid => grid.scrollTo(200, 0)")
    pupil.open().answer(False)
    expect(page.locator('[data-pupil="2H"][data-answers="1"]')).to_be_attached(timeout=PATIENCE)
    assert page.eval_on_selector("#grid", "grid => grid.scrollLeft") == 200
    page.context.set_offline(True)
    expect(page.locator("#out-of-date")).to_be_visible(timeout=PATIENCE)
    page.context.set_offline(False)
    page.click("#set-these")
    expect(page.locator("th[data-word]")).to_have_count(1)


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("gd", "dark")])
def test_every_page_fits_a_phone_and_passes_axe(visit, axe, server, teacher, lang, scheme):
    link = teacher.set(topic="suits").cards()["AH"]
    Device(HttpClient(server.url)).sign_in(link).open().answer(False).answer()
    page = visit(teacher.link, phone=True, color_scheme=scheme)

    def check(*addresses):
        for address in addresses:
            page.goto(address.replace("/en/", f"/{lang}/"))
            assert axe(page) == [], address
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, address

    parts = ("", "/work", "/pupils", "/cards", "/list")
    check("/en/classes", *(teacher.home + part for part in parts), "/en/classes/code", link)
    page.click("#confirm .primary")
    page.wait_for_selector("#whose-turn")
    check("/en/classes/me", "/en/learn", "/en/classes/still")
    page.click("#confirm [formaction]")
    page.wait_for_selector("#to-owner")
    check("/en/classes/owner")


@pytest.mark.parametrize(("pupils", "leaves", "lists"), [(33, 5, 1), (52, 7, 2)])
def test_the_cards_and_the_list_keep_their_pages(visit, server, pupils, leaves, lists):
    teacher = Teacher(HttpClient(server.url)).make(pupils)
    page = visit(teacher.link, bypass_csp=True)
    for part, expected in (("/cards", leaves), ("/list", lists)):
        page.goto(teacher.home.replace("/en/", "/gd/") + part)
        for margin in ("8mm", "18mm"):
            page.add_style_tag(content=f"@page {{ margin: {margin} }}")
            for paper in ("A4", "Letter"):
                printed = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
                assert len(printed) == expected, (part, margin, paper)


def test_the_printed_grid_has_every_word_within_the_paper(visit, teacher):
    page = visit(teacher.set(words=",".join(list(items())[:100])).link)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 657, "height": 900})  # 174 mm
    headings = page.locator(".grid th:has(b):visible")
    edges = headings.evaluate_all("all => all.map(one => one.getBoundingClientRect().right)")
    assert len(edges) == 100 and max(edges) <= 657
