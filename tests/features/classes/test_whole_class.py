from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classroom import Device, Teacher
from tests.pupil import HttpClient
from tests.servers import Server


@pytest.mark.slow
def test_a_whole_class_answers_at_once_while_the_teacher_watches(tmp_path, configured_url):
    env = {"CAIRTEAN_DATABASE_URL": configured_url} if configured_url else {}
    with Server(tmp_path, "--workers", "2", env=env) as site:
        teacher = Teacher(HttpClient(site.url)).make(28).set(words="king,queen")
        cards = teacher.cards()

        def work(card):
            pupil = Device(HttpClient(site.url)).sign_in(cards[card]).follow("#task a")
            asked = pupil.sit(lambda question: card[1] != "D")
            assert (pupil.status, pupil.whose) == (200, card)
            return str(len(asked))

        with ThreadPoolExecutor(len(cards)) as pool:
            answers = pool.map(work, cards)
            assert all(teacher.look().status == 200 for _ in range(5))
            expected = dict(zip(cards, answers, strict=True))
        assert teacher.rows("answers") == expected
        states = {card: "needs-help" if card[1] == "D" else "done" for card in cards}
        assert teacher.rows("state") == states
