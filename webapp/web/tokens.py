"""The secrets by which people are known. Only their hashes are stored."""

import hashlib
import re
import secrets

TOKEN_LENGTH = 32


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return bool(re.fullmatch(f"[A-Za-z0-9_-]{{{TOKEN_LENGTH}}}", text))


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def token_of(code: str) -> str:
    """Never passes `is_token`, so no private link or learner's cookie can stand for a pupil."""
    return f"pupil {code}"


class ErasedError(Exception):
    """The token's learner deleted everything, so nothing more is stored under it."""
