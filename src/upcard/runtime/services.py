"""What every action of one process has in common."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from upcard.engine import Chance, Game
from upcard.engine.commands import Command, Vocabulary
from upcard.engine.settings import Schema, Section, channels_section
from upcard.runtime.fresh_turns import FreshTurns


def real_time() -> datetime:
    return datetime.now(UTC)


class Services:
    """Raises ValueError where games clash in a name, a command or a setting."""

    def __init__(
        self,
        games: Sequence[Game],
        builtin_commands: Sequence[Command],
        builtin_settings: Sequence[type[Section]],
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
        if taken := self.games_with.keys() & {command.name for command in builtin_commands}:
            raise ValueError(f"{min(taken)} is a built-in command, so no game can have it")
        self.vocabulary = Vocabulary([*(c for g in games for c in g.commands), *builtin_commands])
        sections = [each for g in games for each in (g.settings, channels_section(g.name))]
        self.schema = Schema([*sections, *builtin_settings], self.vocabulary.by_word)
        self.mergeable = {board: model for g in games for board, model in g.mergeable.items()}
        self.clock = clock
        self.chance = chance
        self.public_url = public_url
        self.fresh_turns = FreshTurns(clock)
        self.delivered: dict[str, int] = {}  # by channel: marks that may not be stored yet
