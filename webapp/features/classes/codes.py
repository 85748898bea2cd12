"""The code on a login card: digits, which spell nothing and need only a tablet's number pad."""

import hmac
import re
import unicodedata
from itertools import count

GROUPS = (3, 3, 3, 4)
LENGTH = sum(GROUPS)
# What a playground would laugh at, or worse. About a quarter of all codes have one of these.
UNWANTED = re.compile("69|88|420|666|8008|7734|1312|1690|1916")
LOOK_ALIKES = str.maketrans("OQDILZSGB", "000112568")


def code_from(seed: bytes, name: str) -> str:
    """Always the same for one seed and name, so that a card can be printed again."""
    digests = (hmac.digest(seed, f"{name} {draw}".encode(), "sha256") for draw in count())
    codes = (f"{int.from_bytes(digest) % 10**LENGTH:0{LENGTH}}" for digest in digests)
    return next(code for code in codes if not UNWANTED.search(code))


def as_printed(code: str) -> str:
    digits = iter(code)
    return " ".join("".join(next(digits) for _ in range(size)) for size in GROUPS)


def plain_digits(typed: str) -> str:
    """A keyboard set to Arabic or Hindi has digits of its own."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", typed))


def code_in(typed: str) -> str:
    """The code that was meant, typed or in a pasted link, or "" if there is none."""
    plain = plain_digits(typed.rpartition("code=")[2].partition("&")[0])
    code = re.sub(r"[\W_]", "", plain).upper().translate(LOOK_ALIKES)
    return code if re.fullmatch(f"[0-9]{{{LENGTH}}}", code) else ""
