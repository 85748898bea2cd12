"""Items, their worked examples, and the rewriting of files."""

import re
import tomllib
from datetime import UTC, datetime
from pathlib import PurePosixPath

import pytest
import tomlkit

from tests.editions import edited
from tests.features.studio.corrections.editor import CARDS, HOME, PATTERN, RULE
from webapp.features.studio.corrections.drafts import Unusable, boxes, corrections_in
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.validation import find_faults, serving_faults
from webapp.texts.card_names import card_name, suit_of
from webapp.texts.editing.gaps import gaps_in, worked
from webapp.texts.editing.items import text_items
from webapp.texts.edition import shipped_edition


def change(item, corrected=None):
    fields = {name: text for name, text in {**item.fields, **(corrected or {})}.items() if text}
    return Change(
        item.id, item.en, item.fields, corrected or {}, fields, 1, "Màiri", datetime.now(UTC)
    )


def published(files, log):
    return files.with_files(Ledger(files, log).published_files())


def prefixed(item):
    typed = {name: text for name, text in boxes(item).items() if name not in ("gender", "gap")}
    return {name: f"Zo {text}" for name, text in typed.items() if text}


def test_ids_survive_rewording_and_reordering():
    path = PurePosixPath("content/grammar.toml")
    notes = tomllib.loads(shipped_edition().files[path].decode())
    for note in notes.values():
        note["body"] = [one | {"gd": "Zo", "en": f"So {one['en']}"} for one in note["body"][::-1]]
    shuffled = shipped_edition().with_files({path: tomlkit.dumps(notes).encode()})
    before = {item.id: item.en for item in text_items().values()}
    with shuffled.in_use():
        assert {item.id: item.en.removeprefix("So ") for item in text_items().values()} == {
            item_id: english.removeprefix("So ") for item_id, english in before.items()
        }


def test_no_item_shows_a_code():
    for item in text_items().values():
        examples = [worked(item, name) for name in item.fields if name.startswith("gd")]
        for text in (*boxes(item).values(), *(one.gd + one.en for one in examples)):
            assert not re.search(r"%\(|\{[\w.]+\}", text), item.id


def test_no_example_is_the_name_of_its_gap():
    gaps = [gap for item in text_items().values() for gap in gaps_in(item)]
    assert [gap for gap in gaps if gap.code.startswith(f"%({gap.example.gd})")] == []


@pytest.mark.parametrize(
    ("item_id", "name", "typed", "kept"),
    [
        (RULE, "gd", "•\tMeasgaich na cairtean.", "Measgaich na cairtean."),
        (RULE, "gd", "\uf0b7\tZo zo.\r\n- Zi *zi*.", "Zo zo. Zi *zi*."),
        (RULE, "gd", "*Zo* 1.5 zo.", "*Zo* 1.5 zo."),
        ("king", "alternatives", "1.\tzo\n2) zi.\n(c) a zu\no\tze", "zo\nzi\na zu\nze"),
        ("king", "gd", "zorb.", "zorb"),
        ("king", "gd", "“zorb!”", "zorb"),
        ("do-you-have", "gd", "an robh ... agad?", "an robh … agad?"),
        ("thank-you", "gd", "zo, zi.", "zo, zi"),
    ],
)
def test_what_is_pasted_is_cleaned(item_id, name, typed, kept):
    assert corrections_in(text_items()[item_id], {name: typed})[name] == kept


@pytest.mark.parametrize("name", ["gd", "alternatives", "forms.plural"])
@pytest.mark.parametrize("typed", ["rìgh / righ", "zo, zi", "zo (zi)", "zo; zi", "1. zo 2. zi"])
def test_two_answers_in_one_line_are_refused(name, typed):
    with pytest.raises(Unusable, match="more than one answer"):
        corrections_in(text_items()["king"], {name: typed})


def test_an_exercise_keeps_its_answer_and_a_wrong_choice():
    item = text_items()["drills:one-card.sentence"]
    for typed in ({"gd": "Zo zo."}, {"gap": ""}, {"gap": "zorb"}):
        with pytest.raises(Unusable, match="not in the sentence"):
            corrections_in(item, typed)
    for decoys in ("", item.fields["gap"].upper(), item.fields["gap"] + "\nzorb"):
        with pytest.raises(Unusable, match="at least one wrong answer"):
            corrections_in(item, {"decoys": decoys})


def test_a_form_sent_as_it_was_shown_corrects_nothing():
    assert [item.id for item in text_items().values() if corrections_in(item, boxes(item))] == []


@pytest.mark.slow
def test_every_item_can_be_corrected_and_keeps_its_gaps():
    log = [change(item, corrections_in(item, prefixed(item))) for item in text_items().values()]
    corrected = Ledger(shipped_edition(), log).edition()
    assert serving_faults(corrected) == []
    with corrected.in_use():
        for one in log:
            item = text_items()[one.item_id]
            assert item.fields == one.approved
            assert item.fields["gd"] == "Zo " + one.in_files["gd"]


@pytest.mark.slow
def test_approving_everything_passes_the_check_and_keeps_every_line():
    approved = published(shipped_edition(), map(change, text_items().values()))
    assert find_faults(approved) == []

    def plain(body):
        return re.sub(r'(, |# )?([\w.]+\.)?checked_by(: .*| = "[^"]*")', "", body.decode()).split()

    for path, body in shipped_edition().files.items():
        if path.suffix == ".toml":
            assert plain(approved.files[path]) == plain(body), path
        else:
            kept = iter(plain(approved.files[path]))
            assert all(word in kept for word in plain(body)), path
    with approved.in_use():
        assert all("Màiri" in item.checked_by for item in text_items().values())


def test_a_file_from_notepad_keeps_its_line_ends():
    item = text_items()[HOME]
    saved = b"\xef\xbb\xbf" + shipped_edition().files[item.path].replace(b"\n", b"\r\n")
    files = shipped_edition().with_files({item.path: saved})
    corrected = Ledger(files, [change(item, {"gd": 'Zo "a" \\'})]).edition()
    assert b"\n" not in corrected.files[item.path].replace(b"\r\n", b"")
    with corrected.in_use():
        assert text_items()[HOME].fields["gd"] == 'Zo "a" \\'


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Zo [3] zo", "Zo %(num)s zo"),
        ("zo  [ 3 ]", "zo %(num)s"),
        ("3 zo 33", "%(num)s zo 33"),
        ("%(num)s zo", "%(num)s zo"),
        ("[3] zo 100% %(x)s [zo]", "%(num)s zo 100%% %%(x)s [zo]"),
        ("a’ [3]\r\nzo\u200b", "a' %(num)s zo"),
    ],
)
def test_an_example_is_read_back_as_its_gap(typed, kept):
    assert corrections_in(text_items()[CARDS], {"gd-few": typed}) == {"gd-few": kept}


@pytest.mark.parametrize("typed", ["zo", "[4] zo", "33 zo"])
def test_a_lost_gap_is_named_by_its_example(typed):
    with pytest.raises(Unusable, match=r"Keep \[3\] as it is"):
        corrections_in(text_items()[CARDS], {"gd-few": typed})


def test_the_pattern_may_take_another_form_of_the_suit():
    item = text_items()[PATTERN]
    rank = gaps_in(item)[0].example.gd
    corrected = corrections_in(item, {"gd": f"[{suit_of('7S').gd}] zo [{rank}]"})
    with Ledger(shipped_edition(), [change(item, corrected)]).edition().in_use():
        assert card_name("7H").gd == f"{suit_of('7H').gd} zo {rank}"


def test_a_checker_named_in_the_files_lapses_with_the_wording():
    line = f'id = "{RULE.partition(":")[2]}"\n'
    files = edited("content/games/spit.toml", line, line + "# Signed.\n")
    with files.in_use():
        signed = published(files, [change(text_items()[RULE])._replace(credit="Iain")])
    with signed.in_use():
        corrected = published(signed, [change(text_items()[RULE], {"gd": "Zo."})])
    with corrected.in_use():
        assert text_items()[RULE].checked_by == "Màiri"
