import pytest

from tests.editions import edited, reworded
from webapp.features.studio.validation import serving_faults
from webapp.texts.checking.messages import catalogue_faults
from webapp.texts.editing.items import message_id

SITE, HOME = "translations/gd/LC_MESSAGES/site.po", 'msgid "Home"'


def faults_in(edition):
    with edition.in_use():
        return "\n".join(map(str, catalogue_faults()))


def test_the_catalogues_match_the_site():
    assert [str(fault) for fault in catalogue_faults()] == []


@pytest.mark.parametrize(
    ("new", "fault"),
    [
        (f"#, fuzzy\n{HOME}", "Home: is marked fuzzy"),
        ('msgid "Gone"', "but is in no catalogue"),
        ('msgid "Gone"', "Gone: is stale"),
    ],
)
def test_a_message_that_the_site_would_not_use_is_found(new, fault):
    assert fault in faults_in(edited(SITE, HOME, new))


def test_a_missing_translation_or_plural_form_is_found():
    assert "Home: the translation is missing" in faults_in(reworded(message_id("Home"), ""))
    assert "four plural forms" in faults_in(reworded(message_id("%(num)s card"), ""))


@pytest.mark.parametrize(
    ("english", "gaelic"),
    [("Round %(number)s", "Zo %(aireamh)s"), ("Round %(number)s", "Zo"), ("Home", "Zo 100%")],
)
def test_a_damaged_gap_stops_the_site(english, gaelic):
    (fault,) = serving_faults(reworded(message_id(english), gaelic))
    assert fault.entry == english and "placeholders" in fault.fault
