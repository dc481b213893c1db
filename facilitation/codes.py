"""Short codes that people read and type, and long tokens that devices keep."""

import hashlib
import secrets
import unicodedata

# With no vowels, and none of the digits that pass for one, a code spells no word. No two
# of these signs look alike from the back row.
ALPHABET = "CDFGHJKMNPRTVWX279"
LENGTH = 6


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever the case, the spacing and the digits it was typed in."""
    signs = unicodedata.normalize("NFKC", typed).upper()
    return "".join(str(unicodedata.decimal(sign, sign)) for sign in signs if sign.isalnum())


def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored in a token's place, so that a copy of the database opens no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
