"""Lays out messages and draws pictures in a process of its own, never behind the coach.

The event loop talks to it over a socket. A process pool's two threads would have to win the
interpreter's lock for every 64 KB of pictures, while the process stood idle.
"""

import asyncio
import multiprocessing
import pickle
import socket
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

from upcard.runtime.workers import prepare_worker

T = TypeVar("T")

Job = Callable[[], Any]

RENDERED_AT_ONCE = 32
BATCHES_SENT = 3  # so that the process has more to draw while its results are being read
BUFFER_BYTES = 1 << 20
_PROCESS_GONE = (OSError, EOFError)


class Renderer:
    """Jobs that arrive while others are being drawn go together as the next batch."""

    def __init__(self, *, own_process: bool) -> None:
        self._own_process = own_process
        self._process: asyncio.Task[_Process] | None = None
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._running: list[asyncio.Task[None]] = []

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, outcome))
        self._running = [task for task in self._running if not task.done()]
        if len(self._running) < BATCHES_SENT:
            self._running.append(asyncio.create_task(self._run_batches()))
        return outcome

    async def close(self) -> None:
        self._own_process = False
        if process := self._process:
            self._process = None
            process.cancel()
            [started] = await asyncio.gather(process, return_exceptions=True)
            if isinstance(started, _Process):
                started.end()

    async def _run_batches(self) -> None:
        while batch := self._waiting[:RENDERED_AT_ONCE]:
            del self._waiting[: len(batch)]
            try:
                outcomes = await self._run_batch([job for job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    async def _run_batch(self, jobs: list[Job]) -> list[Any]:
        """On a thread until the process has started and drawn once, so that nobody waits for it."""
        process = self._process
        if self._own_process and process is None:
            self._process = asyncio.create_task(_Process.start(jobs))
        elif process and process.done():
            with suppress(*_PROCESS_GONE):
                return await process.result().run(jobs)
            if self._process is process:
                self._process = None
        return await asyncio.to_thread(_run_all, jobs)


class _Process:
    def __init__(
        self, process: BaseProcess, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._process, self._reader, self._writer = process, reader, writer
        self._in_order = asyncio.Lock()

    @classmethod
    async def start(cls, first_jobs: list[Job]) -> Self:
        ours, theirs = socket.socketpair()
        with theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER_BYTES)
            streams = await asyncio.open_connection(sock=ours, limit=BUFFER_BYTES)
            spawn = multiprocessing.get_context("spawn")
            process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        started = cls(process, *streams)
        with suppress(Exception):  # the next batch finds out whether it lives
            await started.run(first_jobs)
        return started

    async def run(self, jobs: list[Job]) -> list[Any]:
        self._writer.write(pickle.dumps(jobs))
        try:
            async with self._in_order:
                length = int.from_bytes(await self._reader.readexactly(4))
                answer = await self._reader.readexactly(length)
        except BaseException:  # the next batch would be given this one's answer
            self.end()
            raise
        outcomes: list[Any] = pickle.loads(answer)
        return outcomes

    def end(self) -> None:
        self._reader.set_exception(EOFError())
        self._writer.close()
        self._process.kill()


def _serve(line: socket.socket) -> None:
    prepare_worker(niceness=0)
    with line, line.makefile("rb") as batches, suppress(*_PROCESS_GONE):
        while True:
            answer = pickle.dumps(_run_all(pickle.load(batches)))
            line.sendall(len(answer).to_bytes(4) + answer)


def _run_all(jobs: list[Job]) -> list[Any]:
    outcomes = []
    for job in jobs:
        try:
            outcomes.append(job())
        except Exception as error:  # it is one table's, and must not fail the others
            outcomes.append(error)
    return outcomes
