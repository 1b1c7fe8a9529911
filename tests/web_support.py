"""A web of one server, on loopback. While it stands, no other name can be looked up."""

import datetime
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

NAMES = ("sheets.test", "files.test", "docs.google.com")  # each leads to the server, and is on its certificate
LOOPBACK = "127.0.0.1"


class Web:
    def __init__(self):
        self.pages = {}  # by path: bytes, or a function that is given the request
        self.asked, self.looked_up, self.connections = [], [], 0


def answer(body=b"", status=200, **headers):
    def send(request):
        request.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            if value is not None:
                request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        request.wfile.write(body)

    return send


def _certificate(folder):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=pnp's tests")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    names = x509.SubjectAlternativeName(map(x509.DNSName, NAMES))
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (path := folder / "server.pem").write_bytes(
        secret + unsigned.add_extension(names, False).sign(key, hashes.SHA256()).public_bytes(pem)
    )
    return path


@contextmanager
def serving(monkeypatch, folder, *, public=True, trusted=True):
    """Port 443 of each name speaks HTTPS, and any other HTTP. With `public`, loopback passes for the internet."""
    web, certificate, look_up = Web(), _certificate(folder), socket.getaddrinfo

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            web.connections += 1
            with suppress(OSError):
                super().handle()

        def do_GET(self):
            web.asked.append(self.headers["Host"] + self.path)
            page = web.pages.get(self.path, answer(status=404))
            (page if callable(page) else answer(page))(self)

        def log_message(self, *_):
            pass

    plain, secure = (ThreadingHTTPServer((LOOPBACK, 0), Handler) for _ in range(2))
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate)
    secure.socket = context.wrap_socket(secure.socket, server_side=True)

    def resolve(host, port, *more, **named):
        if host == LOOPBACK:
            return look_up(host, port, *more, **named)
        web.looked_up.append(host)
        if host not in (*NAMES, "uncertified.test"):
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (secure if port == 443 else plain).server_address)]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    if trusted:
        monkeypatch.setattr("pnp.sharing.download._tls", lambda: ssl.create_default_context(cafile=certificate))
    if public:
        monkeypatch.setattr("pnp.sharing.download.is_public", lambda number: number == LOOPBACK)
    for server in (plain, secure):
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield web
    finally:
        for server in (plain, secure):
            server.shutdown()
            server.server_close()
