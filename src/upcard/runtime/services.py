"""Holds what all actions of one process share: the games, the features and the clock."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from upcard.engine import Chance, Game
from upcard.engine.commands import Vocabulary
from upcard.engine.settings import Schema, channels_section
from upcard.runtime.feature import Feature
from upcard.runtime.fresh_turns import FreshTurns
from upcard.runtime.overlay_link import OverlayLink


def real_time() -> datetime:
    return datetime.now(UTC)


class Services:
    """Indexes the games and features. Raises ValueError if two clash in a command or a setting."""

    def __init__(
        self,
        games: Sequence[Game],
        features: Sequence[Feature],
        clock: Callable[[], datetime],
        chance: Chance,
        public_url: str | None,
    ) -> None:
        self.games = {game.name: game for game in games}
        self.games_with: dict[str, list[Game]] = {}
        for game in games:
            if self.games[game.name] is not game:
                raise ValueError(f"two games are called {game.name}")
            for command in game.commands:
                self.games_with.setdefault(command.name, []).append(game)

        self.features = features = sorted(features, key=lambda each: (each.order, each.name))
        commands = [pair for each in features for pair in each.commands]
        self.handlers = {command.name: handler for command, handler in commands}
        if taken := self.games_with.keys() & self.handlers.keys():
            raise ValueError(f"{min(taken)} is a feature's command, so no game can have it")
        self.vocabulary = Vocabulary([*(c for g in games for c in g.commands), *dict(commands)])
        sections = [each for g in games for each in (g.settings, channels_section(g.name))]
        sections += [section for each in features for section in each.settings]
        self.schema = Schema(sections, self.vocabulary.by_word)
        self.timers = {kind: fire for each in features for kind, fire in each.timers.items()}
        self.rankings = {word: show for each in features for word, show in each.rankings.items()}
        self.mergeable = {board: model for g in games for board, model in g.mergeable.items()}
        self.mergeable |= {b: model for each in features for b, model in each.mergeable.items()}
        self.guards = [each.guard for each in features if each.guard]
        self.wrappers = [each.wrap for each in features if each.wrap]
        self.reactions = [each.react for each in features if each.react]
        self.credit = next((each.credit for each in features if each.credit), None)
        self.talk_reward = next((each.talk_reward for each in features if each.talk_reward), None)

        self.clock = clock
        self.chance = chance
        self.public_url = public_url
        self.host_language: str | None = None  # what a new community starts in, if not English
        self.fresh_turns = FreshTurns(clock)
        self.overlay_link = OverlayLink(clock)
        self.delivered: dict[str, int] = {}  # by channel: marks that may not be stored yet
        self.open_overlays: Counter[str] = Counter()  # by channel, in this process

    @contextmanager
    def overlay_open(self, channel: str) -> Iterator[None]:
        """Tells the games that an overlay shows this channel, for as long as it does."""
        self.open_overlays[channel] += 1
        try:
            yield
        finally:
            self.open_overlays -= Counter([channel])
