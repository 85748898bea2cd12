"""What is kept on a device. Each cookie is declared once, with whose it is."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, TypeVar

import msgspec
from flask import Response, after_this_request, current_app, g, request
from itsdangerous import BadData, URLSafeSerializer

Shape = TypeVar("Shape")

# A "passing" cookie goes whenever the device changes hands, and the "device"'s never does.
Whose = Literal["learner", "pupil", "teacher", "speaker", "passing", "device"]

LONGEST = timedelta(days=400)  # that browsers allow

_declared: dict[str, "Cookie"] = {}


class SetAsideError(Exception):
    """The device waits for a pupil's code, so its owner's progress is out of reach."""


def _signer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)


def seal(value: object, purpose: str) -> str:
    """Text for a cookie or a form, which its holder can read but not alter."""
    return _signer(purpose).dumps(msgspec.to_builtins(value, enc_hook=dict))


def unseal(text: str, shape: type[Shape], purpose: str) -> Shape | None:
    """None for what is altered, was sealed for another purpose, or has another shape."""
    try:
        return msgspec.convert(_signer(purpose).loads(text), shape)
    except (BadData, msgspec.ValidationError):
        return None


def _jar() -> dict[str, str]:
    """What the device will hold once it has this request's response."""
    if "jar" not in g:
        g.jar = request.cookies.to_dict()
    jar: dict[str, str] = g.jar
    return jar


@dataclass(frozen=True)
class Cookie:
    """Declare one when its module is imported, so that `forget` knows it in every worker."""

    name: str
    whose: Whose
    lasts: timedelta
    # Such a cookie must grant nothing. It cannot be a learner's, whose name changes with the turn.
    for_script: bool = False
    purpose: str = ""  # of its seal, if that is not its name

    def __post_init__(self) -> None:
        _declared[self.name] = self

    def _name_now(self) -> str:
        """Each pupil's turn has a learner's cookies of its own. So the owner's lie untouched, and
        a reply that comes after the turn has ended leaves nothing that the next pupil can open."""
        if self.whose != "learner":
            return self.name
        if g.get("is_waiting"):
            raise SetAsideError
        turn = g.get("turn")
        return f"{self.name}.{turn.id}" if turn else self.name

    def _send(self, name: str, value: str) -> None:
        _jar()[name] = value

        @after_this_request
        def send(response: Response) -> Response:
            response.set_cookie(
                name,
                value,
                max_age=self.lasts if value else 0,
                path=request.script_root + "/",
                secure=request.is_secure,
                httponly=not self.for_script,
                samesite="Lax",
            )
            return response

    def read(self) -> str:
        """Empty if there is none. A pupil has no teacher's or speaker's."""
        if self.whose in ("teacher", "speaker") and g.get("turn"):
            return ""
        return _jar().get(self._name_now(), "")

    def copies(self) -> int:
        """How many the device sends: the owner's and a pupil's count apart."""
        return sum(name.partition(".")[0] == self.name for name, value in _jar().items() if value)

    def write(self, value: str) -> None:
        self._send(self._name_now(), value)

    def drop(self) -> None:
        if _jar().get(self._name_now()):
            self.write("")

    def read_sealed(self, shape: type[Shape]) -> Shape | None:
        text = self.read()
        return unseal(text, shape, self.purpose or self.name) if text else None

    def write_sealed(self, value: object) -> None:
        self.write(seal(value, self.purpose or self.name))


def forget(*whose: Whose) -> None:
    """Drops all that is theirs. What was kept for a turn is the pupil's."""
    for name, value in list(_jar().items()):
        declared, _, turn = name.partition(".")
        cookie = _declared.get(declared)
        if value and cookie and ("pupil" if turn else cookie.whose) in whose:
            cookie._send(name, "")
