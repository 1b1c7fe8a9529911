"""One download. This is the only module that opens a connection to another computer."""

import gzip
import http.client
import io
import socket
import ssl
import time
import zlib
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple
from urllib.parse import SplitResult, urljoin

import truststore

from pnp import __version__
from pnp.core import limits
from pnp.core.diagnostics import Fault
from pnp.core.messages import msg
from pnp.sharing.addresses import is_public, split

Show = Callable[[str], None]  # is given each address before anything is sent to it
_REDIRECTS = (301, 302, 303, 307, 308)
_HEADERS = {"User-Agent": f"pnp/{__version__}", "Accept-Encoding": "gzip", "Cache-Control": "no-cache"}


class Download(NamedTuple):
    data: bytes
    content_type: str


def download(address: str, most_bytes: int, show: Show, *, public_only: bool) -> Download:
    """Raises a Fault without a place, since only the caller knows where the address was typed."""
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    for _ in range(limits.REDIRECTS + 1):
        url = split(address)._replace(fragment="")
        show(url.geturl())
        if url.hostname == "accounts.google.com":
            raise Fault("download", msg("pull.sign_in", host=url.hostname), hint=msg("pull.share_it"))
        try:
            with closing(http.client.HTTPConnection(url.netloc)) as connection:
                connection.sock = _connect(url, public_only)
                target = (url.path or "/") + (f"?{url.query}" if url.query else "")
                connection.request("GET", target, headers={"Host": url.netloc, **_HEADERS})
                with connection.getresponse() as response:
                    if response.status not in _REDIRECTS or not (onward := response.getheader("Location")):
                        _check_status(response.status, url)
                        return Download(_body(response, most_bytes, deadline), response.headers.get_content_type())
            address = urljoin(address, onward.encode("latin-1").decode(errors="replace"))
        except (OSError, ValueError, EOFError, zlib.error, http.client.HTTPException) as error:
            raise _failed(error, url.netloc) from None
    raise Fault("download", msg("pull.redirects", limit=limits.REDIRECTS), hint=msg("pull.share_it"))


def _connect(url: SplitResult, public_only: bool) -> socket.socket:
    """The name is looked up once, so the numbers that are checked are those that are connected to."""
    secure = url.scheme == "https"
    if public_only and not secure:
        raise Fault("address", msg("pull.not_https", address=url.geturl()), hint=msg("pull.type_it"))
    found = socket.getaddrinfo(url.hostname, url.port or (443 if secure else 80), type=socket.SOCK_STREAM)
    if public_only and not all(is_public(str(place[0])) for *_, place in found):
        raise Fault("address", msg("pull.not_public", host=url.hostname), hint=msg("pull.type_it"))
    failure = OSError()
    for family, kind, protocol, _, place in found:
        try:
            with socket.socket(family, kind, protocol) as plain:
                plain.settimeout(limits.SILENT_SECONDS)
                plain.connect(place)
                if not secure:
                    return plain.dup()
                # Where a server gives no length, only a proper TLS shutdown shows that the file is whole.
                return _tls().wrap_socket(plain, server_hostname=url.hostname, suppress_ragged_eofs=False)
        except ssl.SSLCertVerificationError:
            raise
        except OSError as error:
            failure = error
    raise failure


def _tls() -> ssl.SSLContext:
    """With the system's certificates. Python from python.org has none of its own on a Mac."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _check_status(status: int, url: SplitResult) -> None:
    if status in (401, 403):
        raise Fault("download", msg("pull.sign_in", host=url.netloc), hint=msg("pull.share_it"))
    if status != 200:
        hint = msg("pull.try_later" if status == 429 or status >= 500 else "pull.check_address")
        raise Fault("download", msg("pull.status", host=url.netloc, status=status), hint=hint)


def _body(response: http.client.HTTPResponse, most_bytes: int, deadline: float) -> bytes:
    too_large = Fault("limit", msg("pull.too_large", limit=most_bytes // 10**6), hint=msg("pull.too_large_hint"))
    if (response.length or 0) > most_bytes:
        raise too_large
    body = io.BytesIO()
    while part := response.read1(1 << 16):
        body.write(part)
        if body.tell() > most_bytes:
            raise too_large
        if time.monotonic() > deadline:
            raise Fault("download", msg("pull.too_slow", limit=limits.DOWNLOAD_SECONDS), hint=msg("pull.try_later"))
    if response.length:  # the bytes that never came
        raise EOFError
    if response.getheader("Content-Encoding", "").lower() not in ("gzip", "x-gzip"):
        return body.getvalue()
    body.seek(0)
    if len(data := gzip.GzipFile(fileobj=body).read(most_bytes + 1)) > most_bytes:
        raise too_large
    return data


def _failed(error: Exception, host: str) -> Fault:
    hint = msg("pull.try_later")
    if isinstance(error, socket.gaierror):
        message, hint = msg("pull.no_host", host=host), msg("pull.check_connection")
    elif isinstance(error, TimeoutError):
        message = msg("pull.silent", host=host, limit=limits.SILENT_SECONDS)
    elif isinstance(error, ssl.SSLCertVerificationError):
        message, hint = msg("pull.certificate", host=host), msg("pull.certificate_hint")
    elif isinstance(error, EOFError | ssl.SSLEOFError | ConnectionResetError | http.client.IncompleteRead):
        message = msg("pull.cut_off", host=host)
    elif isinstance(error, OSError) and error.strerror:
        message, hint = msg("pull.no_connection", host=host, cause=error.strerror), msg("pull.check_connection")
    else:
        message = msg("pull.garbled", host=host)
    return Fault("download", message, hint=hint)
