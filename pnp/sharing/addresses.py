"""From the address of a page, as a person copies it from the browser, to that of the table itself."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit

from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.source.nodes import where

_WITHOUT_SCHEME = re.compile(r"(?:[\w-]+\.)+[a-z]{2,}/", re.I)
_GOOGLE_SHEET = re.compile(
    r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(?P<id>(?:e/)?[\w-]+)"
    r"(?:/(?P<page>edit|view|preview|copy|htmlview|htmlembed|export|pub|pubhtml)(?:/sheet)?)?/?"
)
_DRIVE_FILE = re.compile(r"/file(?:/u/\d+)?/d/([\w-]+)(?:/.*)?")
_GITHUB_PAGE = re.compile(r"(/[^/]+/[^/]+)/(?:blob|raw)(/.+)")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_AS_IT_IS = "%/:=&?~+!$,;'@()*[]"


def table_address(typed: str, suffix: str) -> str:
    """Where to ask for the table, for a file with that suffix."""
    text = typed.strip().strip("<>")
    try:
        url = split(f"https://{text}" if _WITHOUT_SCHEME.match(text) else text)
    except Fault as fault:
        raise fault.but(at=where(typed)) from None
    host, query = (url.hostname or "").removeprefix("www."), dict(parse_qsl(url.query))
    if sheet := _GOOGLE_SHEET.fullmatch(url.path):
        if suffix == ".json":
            raise Fault("address", msg("pull.no_json"), where(typed), msg("pull.no_json_hint"))
        url = _google_sheet(url, sheet, query, suffix[1:])
    elif host == "drive.google.com" and (file := _DRIVE_FILE.fullmatch(url.path)):
        url = url._replace(path="/uc", query=urlencode({"export": "download", "id": file[1], **_key(query)}))
    elif host == "github.com" and (page := _GITHUB_PAGE.fullmatch(url.path)):
        url = SplitResult("https", "raw.githubusercontent.com", page[1] + page[2], "", "")
    elif host == "gitlab.com":
        url = url._replace(path=url.path.replace("/-/blob/", "/-/raw/", 1))
    elif host == "dropbox.com":
        query.pop("raw", None)
        url = url._replace(query=urlencode(query | {"dl": "1"}))
    return url._replace(fragment="").geturl()


def _google_sheet(url: SplitResult, sheet: re.Match[str], query: dict[str, str], form: str) -> SplitResult:
    """A CSV or TSV file is the one tab that the address names. A workbook has them all."""
    published = sheet["id"].startswith("e/") or sheet["page"] in ("pub", "pubhtml")
    asked = {"output" if published else "format": form}
    # After the `#` is the tab that is open now; the query may still name the one that was opened first.
    if form in ("csv", "tsv") and (tab := dict(parse_qsl(url.fragment)).get("gid") or query.get("gid")):
        asked |= {"gid": tab, "single": "true"} if published else {"gid": tab}
    path = f"/spreadsheets/d/{sheet['id']}/{'pub' if published else 'export'}"
    scheme = "https" if url.hostname == "docs.google.com" else url.scheme
    return url._replace(scheme=scheme, path=path, query=urlencode(asked | _key(query)))


def _key(query: dict[str, str]) -> dict[str, str]:
    """Some of Google's older links open only with this."""
    return {name: value for name, value in query.items() if name == "resourcekey"}


def split(address: str) -> SplitResult:
    """In ASCII, as it is sent, so that what is shown cannot pass for another address."""
    with suppress(ValueError):
        url = urlsplit(address)
        if "@" in url.netloc:
            raise Fault("address", msg("pull.password"), hint=msg("pull.share_it"))
        host = url.netloc.encode("idna").decode().lower()
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and re.fullmatch(r"[\w.:\[\]-]+", host):
            return url._replace(netloc=host, path=quote(url.path, _AS_IT_IS), query=quote(url.query, _AS_IT_IS))
    raise Fault("address", msg("pull.not_an_address", address=address[:200]), hint=msg("pull.copy_address"))


def is_public(number: str) -> bool:
    """Whether an IP address is on the internet, and not on this computer or its own network."""
    address = ipaddress.ip_address(number)
    if isinstance(address, ipaddress.IPv6Address):
        inner = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := inner or address.ipv4_mapped or address.sixtofour:
            return is_public(str(inner))
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)
