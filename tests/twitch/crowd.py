"""Viewers who bet, read the bot's messages as people would, and play on."""

import heapq
import re
from dataclasses import dataclass

NAME = re.compile(r"viewer_\d{5}x+")
RESULT = re.compile(r" (wins|loses|pushes|lost)\b")
REACTION_SECONDS = 0.5


@dataclass
class Viewer:
    bet_at: float
    moves: list
    cards_at: float | None = None
    result_at: float | None = None
    timed_out: bool = False
    asked_at: float = 0
    longest_wait: float = 0


class Crowd:
    """Every name has the 25 characters that Twitch allows. Times count from the first bet."""

    def __init__(self, size, moves=("!stand",), within=10, first=0):
        self.viewers = {
            f"viewer_{first + n:05}".ljust(25, "x"): Viewer(n * within / size, list(moves))
            for n in range(size)
        }
        self.typing = [(v.bet_at, name, "!blackjack 100") for name, v in self.viewers.items()]
        self.notices = []
        self.turned_away = 0

    def lines_due(self, now):
        while self.typing and self.typing[0][0] <= now:
            _, name, text = heapq.heappop(self.typing)
            self.viewers[name].asked_at = now
            yield name, text

    def read(self, now, message):
        to_move = {}
        for reply in message.split(" | "):
            names = NAME.findall(reply)
            if "too busy" in reply:
                self.notices.append(reply)
                more = re.search(r"and ([\d,]+) more", reply)
                self.turned_away += len(names) + (int(more[1].replace(",", "")) if more else 0)
            elif names and "no hand" not in reply:
                viewer = to_move[names[0]] = self.viewers[names[0]]
                viewer.longest_wait = max(viewer.longest_wait, now - viewer.asked_at)
                viewer.timed_out |= "ran out of time" in reply
                if "Dealer shows" in reply:
                    viewer.cards_at = now
                if RESULT.search(reply):
                    viewer.result_at = now
        for name, viewer in to_move.items():
            if viewer.moves and viewer.result_at is None:
                heapq.heappush(self.typing, (now + REACTION_SECONDS, name, viewer.moves.pop(0)))

    @property
    def served(self):
        return [v for v in self.viewers.values() if None not in (v.cards_at, v.result_at)]

    @property
    def finished(self):
        return len(self.served) + self.turned_away >= len(self.viewers)

    @property
    def last_result(self):
        return max(viewer.result_at for viewer in self.served)

    @property
    def longest_wait(self):
        return max(viewer.longest_wait for viewer in self.viewers.values())

    @property
    def timed_out(self):
        return sum(viewer.timed_out for viewer in self.viewers.values())
