"""A local server whose certificate nobody trusts."""

import ssl
import subprocess
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer


def self_signed_certificate(folder):
    """Makes a file with a key and its certificate."""
    pem = folder / "self-signed.pem"
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    return pem


@asynccontextmanager
async def self_signed_server(folder):
    """Gives its address."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(self_signed_certificate(folder))
    server = TestServer(web.Application())
    await server.start_server(ssl=context)
    async with server:
        yield str(server.make_url("/"))
