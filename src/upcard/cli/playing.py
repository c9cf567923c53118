"""Declares the commands `upcard play` and `upcard odds`."""

import asyncio
import json
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

import typer

from upcard.errors import BadOption, UserError

app = typer.Typer()

SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A setting; may be repeated."),
]


def _settings(pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or ():
        if "=" not in pair:
            raise BadOption(f"--set: write NAME=VALUE, not {pair!r}.")
    return dict(pair.split("=", 1) for pair in pairs or ())


def _moment(text: str | None) -> datetime | None:
    """Reads a date and time. One with no offset is in UTC."""
    if text is None:
        return None
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.strip().upper())
        if 1971 <= moment.year <= 2999:
            return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC)
    raise BadOption(
        f"--now: write a time from 1971 to 2999 like 2027-03-01T12:00:00Z, not {text!r}."
    )


@app.command()
def play(
    settings: SetOption = None,
    cards: Annotated[str, typer.Option(help='Blackjack cards to deal first: "AS KD 9C".')] = "",
    seed: Annotated[int | None, typer.Option(help="Repeatable shuffles.")] = None,
    now: Annotated[
        str | None, typer.Option(metavar="TIME", help="Start the clock at 2027-03-01T12:00:00Z.")
    ] = None,
    db: Annotated[
        str | None, typer.Option(metavar="URL", help="Keep everything here, and resume its games.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="One JSON line for each input line.")
    ] = False,
) -> None:
    """Play in the terminal."""
    from upcard.games.blackjack.rules.cards import read_cards
    from upcard.surfaces.terminal import session

    try:
        stacked = read_cards(cards)
    except ValueError as error:
        raise BadOption(f"--cards: {error}.") from None
    options = session.Options(_settings(settings), stacked, seed, as_json, _moment(now))
    try:
        with tempfile.TemporaryDirectory(prefix="upcard-") as scratch:
            asyncio.run(session.play(f"sqlite:///{scratch}/play.db" if db is None else db, options))
    except UserError as error:
        raise BadOption(str(error)) from None


@app.command()
def odds(
    settings: SetOption = None,
    hand: Annotated[str | None, typer.Option(help='The player\'s cards: "T 6".')] = None,
    upcard: Annotated[str | None, typer.Option(help="The dealer's up card: T.")] = None,
    chart: Annotated[
        bool, typer.Option("--chart", help="The best first move of every hand.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print the house edge, the strategy chart, or the value of each move with a hand."""
    from upcard.games.blackjack.coach import calculator
    from upcard.games.blackjack.practice import chart_view, strategy
    from upcard.text.voice import Voice

    try:
        rules = calculator.rules_from(_settings(settings))
        if chart:
            if hand is not None or upcard is not None:
                raise BadOption("--chart covers every hand, so leave out --hand and --upcard.")
            computed = strategy.compute(rules)
            in_words = Voice().say(chart_view.chart_in_words(computed))
            print(json.dumps(computed.moves()) if as_json else in_words)
            return
        if hand is None and upcard is None:
            edge = calculator.house_edge(rules)
            words = f"House edge with perfect play: {edge:.4f}% of the initial bet."
            print(json.dumps({"house_edge_percent": edge}) if as_json else words)
            return
        if hand is None or upcard is None:
            raise BadOption("--hand and --upcard go together.")
        values = calculator.values_of(rules, hand, upcard)
    except ValueError as error:
        raise BadOption(str(error)) from None

    best = next(iter(values))
    if as_json:
        print(json.dumps({"best": best, "values": values}))
        return
    print("Expected win per initial bet, once the dealer has shown no blackjack:")
    for move, value in values.items():
        print(f"  {move:<10}{value:+.6f}{'  ← best' if move == best else ''}")
