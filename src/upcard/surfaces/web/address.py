"""Works out where the pages listen, and the names that they answer to."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from aiohttp import web
from yarl import URL

from upcard.errors import UserError

# Headers in which a proxy names the visitor, after those that it was sent itself.
_VISITOR_HEADERS = ("X-Forwarded-For", "X-Real-IP", "CF-Connecting-IP", "True-Client-IP")
_PROXY_HEADERS = ("forwarded", "x-forwarded", "via", *map(str.lower, _VISITOR_HEADERS))


def _ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = _ip(host)
    return ip.is_loopback if ip else host == "localhost"


def is_forwarded(request: web.Request) -> bool:
    """Says whether a proxy or tunnel has marked the request as someone else's."""
    return any(name.lower().startswith(_PROXY_HEADERS) for name in request.headers)


def _named_by_proxy(request: web.Request) -> str:
    for header in _VISITOR_HEADERS:
        if named := request.headers.getall(header, None):
            return named[-1].rpartition(",")[2].strip()
    return request.forwarded[-1].get("for", "") if request.forwarded else ""


def own_addresses() -> list[str]:
    ips = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in ips]


def likeliest_for_friends(addresses: Iterable[str], version: int) -> str | None:
    """Returns the one of a machine's addresses that its router most likely gave it."""

    def unlikeliness(ip: IPv4Address | IPv6Address) -> tuple[bool, ...]:
        # To its own containers and virtual machines it is the router, and so number 1.
        # Homes use 192.168; VPNs tend to use the other private ranges, or 100.64.
        is_home = str(ip).startswith("192.168.")
        return ip.packed[-1] == 1, not is_home, not (ip.is_private or ip.is_global)

    ips = (ip for ip in map(ip_address, addresses) if ip.version == version)
    usable = (ip for ip in ips if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified))
    best = min(usable, key=unlikeliness, default=None)
    return str(best) if best else None


def _url_at(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=host, port=port))


def _household(visitor: str) -> str:
    """Names an IPv6 visitor by their network, in which they can take any address they like."""
    ip = _ip(visitor)
    if isinstance(ip, IPv6Address) and not (ip.ipv4_mapped or ip.is_loopback):
        return str(ip_network((int(ip), 64), strict=False))
    return visitor


@dataclass
class GuestDoor:
    """Describes the guests' own listener."""

    way: str  # "network", "internet" or "own"
    port: int = 0
    public_url: str | None = None  # the tunnel's or the proxy's
    id: str = field(default_factory=lambda: secrets.token_hex(8))  # tells it from other servers

    @property
    def host(self) -> str:
        """Returns where it listens. A tunnel or a proxy is on this computer."""
        return "0.0.0.0" if self.way == "network" else "127.0.0.1"

    @property
    def url(self) -> str | None:
        """Returns the address for a friend, or None while there is none."""
        if self.way != "network":
            return self.public_url
        host = likeliest_for_friends(own_addresses(), 4)
        return _url_at(host, self.port) if host else None

    def client(self, request: web.Request) -> str:
        """Names a guest. Only a tunnel or a proxy is believed when it says who sent it."""
        if self.way == "internet":
            named = request.headers.get("CF-Connecting-IP", "")
        else:
            named = _named_by_proxy(request) if self.way == "own" else request.remote or ""
        return f"guest at {_household(named)}"


GUEST_DOOR = web.AppKey("guest_door", GuestDoor)


def is_guest(request: web.Request) -> bool:
    """Says whether the request came to the guests' listener, where nobody is the host."""
    return GUEST_DOOR in request.app


@dataclass
class Address:
    host: str
    port: int
    public_url: str | None
    guests: GuestDoor | None = None  # while they have a listener

    def __post_init__(self) -> None:
        if self.public_url and URL(self.public_url).path_qs != "/":
            raise UserError(
                "UPCARD_PUBLIC_URL is wrong: it cannot have a path."
                " Give upcard a name of its own, like https://cards.example.org."
            )

    @property
    def is_wildcard(self) -> bool:
        return self.host in ("", "0.0.0.0", "::")

    @property
    def url(self) -> str:
        return self.public_url or self.local_url

    @property
    def local_url(self) -> str:
        """Returns the address for a browser on this machine."""
        return _url_at("localhost" if self.is_wildcard else self.host, self.port)

    @property
    def guest_url(self) -> str | None:
        return self.guests.url if self.guests else None

    @property
    def shared_url(self) -> str:
        """Returns the address for a friend. It is looked up each time, as laptops move."""
        return self.guest_url or self.main_url

    @property
    def is_shared(self) -> bool:
        """Says whether another computer can open `shared_url`."""
        return bool(self.guest_url) or not self.is_private

    @property
    def main_url(self) -> str:
        """Returns the address at which others reach the listener that has the dashboard."""
        if self.public_url or not self.is_wildcard:
            return self.url
        host = likeliest_for_friends(own_addresses(), 6 if self.host == "::" else 4)
        return _url_at(host, self.port) if host else self.url

    @property
    def is_private(self) -> bool:
        """Says whether the main listener is for this computer. For a request, ask `is_local`."""
        return is_loopback(self.host) and is_loopback(URL(self.url).host or "")

    def is_local(self, request: web.Request) -> bool:
        """Says whether the request can only be from this computer, and so needs no secret."""
        return self.is_private and not (is_guest(request) or is_forwarded(request))

    def _url_of_listener(self, request: web.Request) -> URL:
        if not is_guest(request):
            return URL(self.url)
        door = request.app[GUEST_DOOR]
        return URL(door.public_url or _url_at(door.host, door.port))

    def answers_to(self, request: web.Request) -> bool:
        """Says whether a host is ours. Another site can point a name here, but not a number."""
        try:
            asked = request.url.host or ""
        except ValueError:
            return False
        return (
            is_loopback(asked)
            or asked in (self.host.lower(), self._url_of_listener(request).host)
            or ((self.is_wildcard or is_guest(request)) and _ip(asked) is not None)
        )

    def is_own_origin(self, request: web.Request) -> bool:
        own = (f"http://{request.host}", str(self._url_of_listener(request).origin()))
        return request.headers.get("Origin") in own

    def is_https(self, request: web.Request) -> bool:
        public = self._url_of_listener(request)
        return public.scheme == "https" and request.url.host == public.host

    def client(self, request: web.Request) -> str:
        """Names the visitor for the limits. A forwarded one is never named as loopback."""
        if is_guest(request):
            return request.app[GUEST_DOOR].client(request)
        peer = _ip(request.remote or "")
        may_be_proxy = peer and (peer.is_loopback or (self.public_url and peer.is_private))
        if may_be_proxy and is_forwarded(request):
            return f"forwarded for {_household(_named_by_proxy(request))}"
        return str(peer)
