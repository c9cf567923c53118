"""A stand-in for `cloudflared tunnel --url` and for Cloudflare's edge, all on loopback.

It follows cloudflared 2026.8.2: the flags of cmd/cloudflared/tunnel, and the log line and the two
answers of metrics/. The edge is a TLS proxy whose name is new at each start. It sets the headers
that Cloudflare documents, and takes the visitor's address from the header `Stand-In-Visitor`.

Its folder steers it. With a file `refuse` it gets no address and ends, and with `offline` it has no
connection. Each start adds a line to `starts`.
"""

import argparse
import asyncio
import json
import os
import secrets
import ssl
import sys
from contextlib import suppress
from pathlib import Path


def read_flags(arguments):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--config", type=lambda path: Path(path).read_text())
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--no-autoupdate", action="store_true")
    return parser.parse_args(arguments)


def log(line):
    print(f"2026-08-20T10:00:00Z INF {line}", file=sys.stderr, flush=True)


async def pour(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
            await writer.drain()
    writer.close()


async def forward(origin_port, reader, writer):
    """Passes on one request, or one WebSocket."""
    with suppress(OSError, asyncio.IncompleteReadError):
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (x.split(": ", 1) for x in lines)}
        visitor = headers.pop("stand-in-visitor", "203.0.113.1")
        chain = filter(None, (headers.get("x-forwarded-for"), visitor))
        headers |= {
            "cf-connecting-ip": visitor,
            "x-forwarded-for": ",".join(chain),
            "x-forwarded-proto": "https",
            "connection": "Upgrade" if "upgrade" in headers else "close",
        }
        answers, requests = await asyncio.open_connection("127.0.0.1", origin_port)
        head = [first, *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        requests.write("\r\n".join(head).encode())
        await asyncio.gather(pour(reader, requests), pour(answers, writer))
    writer.close()


async def report(folder, hostname, reader, writer):
    path = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode()
    connections = 0 if (folder / "offline").exists() else 1
    ready = 200 if connections else 503
    status, body = {
        "/quicktunnel": (200, {"hostname": hostname}),
        "/ready": (ready, {"status": ready, "readyConnections": connections, "connectorId": "0"}),
    }[path]
    writer.write(f"HTTP/1.0 {status} -\r\nContent-Type: text/plain\r\n\r\n".encode())
    writer.write(json.dumps(body).encode())
    writer.close()


async def run(folder, arguments):
    flags = read_flags(arguments)
    origin, _, origin_port = flags.url.rpartition(":")
    metrics_host, _, metrics_port = flags.metrics.rpartition(":")
    assert (origin, metrics_host) == ("http://127.0.0.1", "127.0.0.1")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "refuse").exists():
        sys.exit("failed to request quick Tunnel: no such host")

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "self-signed.pem")
    edge = await asyncio.start_server(
        lambda *ends: forward(int(origin_port), *ends), "127.0.0.1", 0, ssl=tls
    )
    hostname = f"otter-{secrets.token_hex(4)}.tunnel.test:{edge.sockets[0].getsockname()[1]}"
    start = {"pid": os.getpid(), "arguments": arguments, "variables": [*os.environ]}
    with (folder / "starts").open("a") as starts:
        print(json.dumps(start | {"url": f"https://{hostname}"}), file=starts)
    metrics = await asyncio.start_server(
        lambda *ends: report(folder, hostname, *ends), metrics_host, int(metrics_port)
    )
    log(f"Starting metrics server on 127.0.0.1:{metrics.sockets[0].getsockname()[1]}/metrics")
    await edge.serve_forever()


def install(folder):
    """Writes a program called cloudflared, which runs this file, and returns its path."""
    from tests.support.tls import self_signed_certificate

    folder.mkdir(exist_ok=True)
    self_signed_certificate(folder)
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o700)
    return program


def starts_in(folder):
    file = folder / "starts"
    return [*map(json.loads, file.read_text().splitlines())] if file.exists() else []


def is_running(pid):
    """A process that has ended, and that nobody has waited for yet, does not count."""
    with suppress(FileNotFoundError, ProcessLookupError):
        if Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z"):
            return False
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


if __name__ == "__main__":
    asyncio.run(run(Path(sys.argv[1]), sys.argv[2:]))
