"""The speakers' changes are a log. This works out from it how each item stands."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from datetime import datetime
from difflib import get_close_matches
from pathlib import PurePath, PurePosixPath
from typing import Literal, NamedTuple

from webapp.features.studio.corrections.rewriting import edit_of, rewritten
from webapp.texts.editing.checked import UNNAMED, as_checked_by, names_in
from webapp.texts.editing.items import (
    ADDED_WORDS,
    FORM_PREFIX,
    Fields,
    TextItem,
    message_id,
    text_items,
)
from webapp.texts.edition import Edition
from webapp.texts.recordings.public_clips import VOICES
from webapp.texts.recordings.recording import Recording
from webapp.web.tokens import hash_of


class Change(NamedTuple):
    """A speaker says that a wording is right, having corrected none, some or all of its fields."""

    item_id: str
    en: str
    in_files: Fields  # what the files said at the time
    corrected: Fields  # an empty one was taken out
    approved: Fields  # the whole wording that resulted
    speaker_id: int
    credit: str
    at: datetime
    id: int = 0
    undone: bool = False
    former_credits: Sequence[str] = ()  # hashed

    def is_by(self, name: str) -> bool:
        """Whether `checked_by` has ever had this name for the speaker."""
        credit = "" if name == UNNAMED else name
        return credit == self.credit or hash_of(credit) in self.former_credits

    def as_item(self) -> TextItem:
        """Enough to show the approved wording, when the files no longer have its item."""
        kind: Literal["message", "sentence"] = (
            "message" if self.item_id == message_id(self.en) else "sentence"
        )
        return TextItem(self.item_id, kind, PurePosixPath(), (), self.en, self.approved)


def _id_now(change: Change) -> str:
    """A message's id changes with its English. It is the same message if the files have the
    same Gaelic for it, and English that is much the same."""
    if change.item_id in text_items():
        return change.item_id
    messages = (item for item in text_items().values() if item.kind == "message")
    alike = {item.en: item.id for item in messages if item.fields == change.in_files}
    return next((alike[en] for en in get_close_matches(change.en, list(alike))), change.item_id)


class Ledger:
    def __init__(self, files: Edition, log: Iterable[Change]) -> None:
        self.files = files
        with files.in_use():
            self.log = tuple(change._replace(item_id=_id_now(change)) for change in log)
        self._by_item: dict[str, list[Change]] = defaultdict(list)
        for change in self.log:
            self._by_item[change.item_id].append(change)

    def history(self, item_id: str) -> list[Change]:
        return self._by_item.get(item_id, [])

    def in_force(self, item_id: str) -> list[Change]:
        return [change for change in self.history(item_id) if not change.undone]

    def in_files(self, item_id: str) -> TextItem | None:
        """A word that a speaker added is there with no fields. What a release dropped is None."""
        with self.files.in_use():
            if item_id in text_items():
                return text_items()[item_id]
        added = (change for change in self.in_force(item_id) if "pos" in change.corrected)
        return next(
            (TextItem(item_id, "word", ADDED_WORDS, (item_id,), c.en, {}) for c in added), None
        )

    def _wording(self, item: TextItem) -> dict[str, str]:
        fields = dict(item.fields)
        # Publishing signs what it writes. What has been undone since comes out again.
        for change in reversed(self.history(item.id) if item.checked_by else []):
            for name, text in change.corrected.items():
                if change.undone and fields.get(name, "") == text:
                    fields[name] = change.in_files.get(name, "")
        for change in self.in_force(item.id):
            if change.corrected.get("gd", item.fields.get("gd")) != item.fields.get("gd"):
                # A form that a release has added since is of the word that was replaced.
                unseen = fields.keys() - change.in_files.keys() - change.approved.keys()
                fields |= {name: "" for name in unseen if name.startswith(FORM_PREFIX)}
            fields |= change.corrected
        return {name: text for name, text in fields.items() if text}

    def approvals(self, item: TextItem) -> list[Change]:
        """The changes that approved exactly what the site now says."""
        now = (item.en, self._wording(item))
        return [change for change in self.in_force(item.id) if (change.en, change.approved) == now]

    def _checked_by(self, item: TextItem) -> str:
        """For its own speakers the log has the last word, whatever was published of them."""
        signed = names_in(item.checked_by) if self._wording(item) == item.fields else []
        others = [name for name in signed if not any(c.is_by(name) for c in self.history(item.id))]
        return as_checked_by([*others, *(one.credit or UNNAMED for one in self.approvals(item))])

    def is_reworded(self, item_id: str) -> bool:
        """Whether a release has changed what a speaker corrected, since a speaker last saw it."""
        changes = self.in_force(item_id)
        names = {name for change in changes for name in change.corrected}
        if not names or (item := self.in_files(item_id)) is None:
            return False
        last, theirs = changes[-1], self._wording(item)
        differs = [name for name in names if item.fields.get(name) != theirs.get(name)]
        moved = any(item.fields.get(name) != last.in_files.get(name) for name in differs)
        return moved or (bool(differs) and item.en != last.en)

    def reworded(self) -> list[str]:
        return [item_id for item_id in self._by_item if self.is_reworded(item_id)]

    def unused_corrections(self) -> list[Change]:
        """The last change to each corrected item whose wording the edition in use does not have,
        because a release has dropped the item, or has made the correction break a page."""

        def is_used(item_id: str) -> bool:
            shipped, shown = self.in_files(item_id), text_items().get(item_id)
            return bool(shipped and shown and shown.fields == self._wording(shipped))

        corrected = {one.item_id: None for one in self.log if one.corrected and not one.undone}
        return [self.in_force(item_id)[-1] for item_id in corrected if not is_used(item_id)]

    def unused_approvals(self) -> list[Change]:
        """The last of each item that a release has dropped, and that nobody corrected."""
        dropped = (self.in_force(one) for one in self._by_item if self.in_files(one) is None)
        return [ones[-1] for ones in dropped if ones and not any(one.corrected for one in ones)]

    def _items(self) -> list[TextItem]:
        return list(filter(None, map(self.in_files, sorted(self._by_item))))

    def checks(self, without: Container[PurePath] = ()) -> dict[str, str]:
        return {one.id: self._checked_by(one) for one in self._items() if one.path not in without}

    def _files_with(self, checks: dict[str, str]) -> dict[PurePosixPath, bytes]:
        edits = defaultdict(list)
        for item in self._items():
            fields, checked_by = self._wording(item), checks.get(item.id, item.checked_by)
            if (fields, checked_by) != (item.fields, item.checked_by):
                edits[item.path].append(edit_of(item, fields, checked_by))
        bodies = self.files.files
        return {path: rewritten(path, bodies.get(path, b""), tuple(edits[path])) for path in edits}

    def published_files(self) -> dict[PurePosixPath, bytes]:
        """Those that differ once they have every correction and every checker's name."""
        return self._files_with(self.checks())

    def _captioned(self, recordings: tuple[Recording, ...]) -> tuple[Recording, ...]:
        """To correct a public clip's caption is to say what the clip really says."""
        captions = {
            change.in_files["gd"]: self._wording(item)["gd"]
            for change in self.log
            if change.corrected and (item := self.in_files(change.item_id)) and item.path == VOICES
        }
        return tuple(
            one._replace(says=captions.get(one.says, one.says)) if one.public else one
            for one in recordings
        )

    def edition(
        self, recordings: tuple[Recording, ...] = (), without: Container[PurePath] = ()
    ) -> Edition:
        """With every correction, but for those to the files in `without`, and with no checks."""
        changed = {path: body for path, body in self._files_with({}).items() if path not in without}
        return self.files.with_files(changed).with_recordings(self._captioned(recordings))
