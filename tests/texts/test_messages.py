import pytest

from webapp.texts.checking.messages import catalogue_faults
from webapp.texts.edition import Edition, edition

HOME = 'msgid "Home"\nmsgstr "Dhachaigh"\n'


def test_the_catalogues_match_the_site():
    assert [str(fault) for fault in catalogue_faults()] == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (HOME, 'msgid "Home"\nmsgstr ""\n', "the translation is missing"),
        (HOME, f"#, fuzzy\n{HOME}", "fuzzy"),
        (HOME, "", "is in no catalogue"),
        (HOME, f'{HOME}\nmsgid "Gone"\nmsgstr "Air falbh"\n', "stale"),
        ('msgstr[2] "%(num)s cairtean"', 'msgstr[2] ""', "four plural forms"),
        ('msgstr "Cuairt %(number)s"', 'msgstr "Cuairt %(aireamh)s"', "placeholder"),
        ('msgstr "Cuairt %(number)s"', 'msgstr "Cuairt"', "placeholder"),
        ('msgstr "Dhachaigh"', 'msgstr "Dhachaigh 100%"', "placeholder"),
    ],
)
def test_a_fault_in_a_catalogue_is_found(old, new, fault):
    files = edition().files.items()
    changed = Edition({path: body.replace(old.encode(), new.encode()) for path, body in files})
    with changed.in_use():
        assert any(fault in found.fault for found in catalogue_faults())
