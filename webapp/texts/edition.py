"""The content as one immutable value, which owns everything that is worked out from it."""

import copy
import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path, PurePosixPath
from types import MappingProxyType
from typing import Any, TypeVar, cast

from webapp.texts.recordings.recording import Recording

Function = TypeVar("Function", bound=Callable[..., Any])
Checks = frozenset[tuple[str, str]]

CONTENT, TRANSLATIONS = PurePosixPath("content"), PurePosixPath("translations")
WRITTEN = (".toml", ".po")

_PACKAGE = Path(__file__).parent.parent
# A wheel has the two folders inside the package, and a checkout has them beside it.
SHIPPED_IN = _PACKAGE if (_PACKAGE / CONTENT).is_dir() else _PACKAGE.parent


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Edition:
    """`files` has the text of content/ and translations/. `attachments` are the other files
    there, which stay on the disk. `recordings` lists those in the database. `checks` has who has
    checked an item, by its id, where that is not as the files have it. It is None for pages
    that are stored, and so must not say."""

    def __init__(
        self,
        files: Mapping[PurePosixPath, bytes],
        attachments: tuple[Path, ...] = (),
        recordings: tuple[Recording, ...] = (),
    ) -> None:
        self.files = MappingProxyType(dict(sorted(files.items())))
        self.attachments, self.recordings = attachments, recordings
        described = repr((dict(self.files), [path.name for path in attachments], recordings))
        self.checks: Checks | None = frozenset()
        # Only the second of these changes with the checks.
        self.wording_version = self.version = _hash(described)
        self.caches: dict[Callable[..., Any], Callable[..., Any]] = {}

    @classmethod
    def read(cls, root: Path) -> "Edition":
        found = (path for name in (CONTENT, TRANSLATIONS) for path in (root / name).rglob("*"))
        paths = sorted(path for path in found if path.is_file() and path.name[0] != ".")
        files = {
            PurePosixPath(path.relative_to(root).as_posix()): path.read_bytes()
            for path in paths
            if path.suffix in WRITTEN
        }
        return cls(files, tuple(path for path in paths if path.suffix not in WRITTEN))

    def with_files(self, changes: Mapping[PurePosixPath, bytes]) -> "Edition":
        return Edition({**self.files, **changes}, self.attachments, self.recordings)

    def with_recordings(self, recordings: tuple[Recording, ...]) -> "Edition":
        return Edition(self.files, self.attachments, recordings)

    def with_checks(self, checks: Mapping[str, str] | None) -> "Edition":
        """It shares this edition's caches, so that an approval costs readers nothing. Whatever is
        cached must therefore take what it shows of the checks as an argument."""
        checked = copy.copy(self)
        checked.checks = None if checks is None else frozenset(checks.items())
        checked.version = _hash(repr((self.wording_version, checks)))
        return checked

    def under(self, folder: PurePosixPath, suffix: str) -> list[PurePosixPath]:
        return [path for path in self.files if folder in path.parents and path.suffix == suffix]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Within the block, and in this thread alone, all content comes from this edition."""
        earlier = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(earlier)

    def take_over(self) -> None:
        """Replaces the edition in use, until the enclosing `in_use` block ends."""
        _in_use.set(self)


_in_use: ContextVar[Edition] = ContextVar("edition")


@cache
def shipped_edition() -> Edition:
    return Edition.read(SHIPPED_IN)


def edition() -> Edition:
    return _in_use.get(None) or shipped_edition()


def derived(most: int | None = None) -> Callable[[Function], Function]:
    """Caches a function of the content in the edition in use, so that a new edition starts afresh.
    `most` bounds the results that are kept."""

    def decorate(work_out: Function) -> Function:
        @wraps(work_out)
        def from_edition(*arguments: Any) -> Any:
            caches = edition().caches
            if work_out not in caches:
                caches[work_out] = lru_cache(most)(work_out)
            return caches[work_out](*arguments)

        return cast(Function, from_edition)

    return decorate
