"""The speakers' work that the site no longer uses, which is shown so that none is lost unseen."""

from typing import NamedTuple

from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.sound.sayings import all_wordings
from webapp.texts.editing.gaps import worked
from webapp.texts.edition import edition
from webapp.texts.recordings.lookup import as_spoken
from webapp.texts.recordings.recording import Recording
from webapp.texts.sentence import Sentence


class UnusedChange(NamedTuple):
    change: Change
    theirs: list[Sentence]  # one, or one for each form of a count
    ours: str  # the Gaelic that the files had, by which a search finds what has taken its place


class UnusedWork(NamedTuple):
    corrections: list[UnusedChange]
    approvals: list[UnusedChange]
    recordings: list[Recording]


def _shown(change: Change) -> UnusedChange:
    item = change.as_item()
    theirs = [worked(item, name) for name in dict.fromkeys([*item.wordings, *change.corrected])]
    ours = worked(item._replace(fields=change.in_files or change.approved)).gd
    return UnusedChange(change, [one for one in theirs if one.gd], ours)


def unused_work(ledger: Ledger) -> UnusedWork:
    recorded = (one for one in edition().recordings if not one.public)
    return UnusedWork(
        list(map(_shown, ledger.unused_corrections())),
        list(map(_shown, ledger.unused_approvals())),
        [one for one in recorded if as_spoken(one.says) not in all_wordings()],
    )
