"""The secrets by which people are known. Only their hashes are stored."""

import hashlib
import re
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{32}", text))


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
