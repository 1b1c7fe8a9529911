"""A digest that a file carries of itself, by which pnp can tell later whether anyone has changed the file."""

import hashlib
import re

BLANK = "pnp-seal-" + "0" * 32  # goes where the file's format has room for a remark
_SEAL = re.compile(rb"pnp-seal-[0-9a-f]{32}")


def sealed(data: bytes) -> bytes:
    """With its first BLANK filled in. Its length stays the same."""
    return data.replace(BLANK.encode(), b"pnp-seal-" + hashlib.sha256(data).hexdigest()[:32].encode(), 1)


def has_seal(data: bytes) -> bool:
    return bool(_SEAL.search(data))


def is_unbroken(data: bytes) -> bool:
    return any(sealed(data.replace(seal, BLANK.encode(), 1)) == data for seal in _SEAL.findall(data)[-3:])
