"""The server's event loop. On Windows it goes on listening when a visitor drops.

Python's own loop there closes the listening socket if a connection is reset before it has been
accepted (python/cpython#93821), and logs a traceback for one that is reset later.
"""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from socket import socket
from typing import Any, TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = 1.0
# ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED and WSAENOTCONN, which Python gives no class.
_DROPPED = (59, 64, 10057)


def _is_dropped_connection(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _DROPPED


async def keep_accepting(accept: Callable[[], Awaitable[T]], pause: float = RETRY_SECONDS) -> T:
    """Tries until a visitor is accepted, or the server cancels this as it closes."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if not _is_dropped_connection(error):
                logger.warning("A visitor to the web pages could not be let in: %s", error)
                await asyncio.sleep(pause)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(keep_accepting(partial(super().accept, listener)))

    def _is_worth_logging(record: logging.LogRecord) -> bool:
        return not (record.exc_info and _is_dropped_connection(record.exc_info[1]))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        logging.getLogger("asyncio").addFilter(_is_worth_logging)
        return asyncio.ProactorEventLoop(_Proactor())

else:
    new_event_loop = asyncio.new_event_loop
