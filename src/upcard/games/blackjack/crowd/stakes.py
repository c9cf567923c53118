"""Takes an entrant's stake for a tournament's hands. It is of their score, and never of chips."""

from upcard.engine import Context, Refusal, Step
from upcard.games.blackjack.crowd import entries
from upcard.games.blackjack.crowd.entries import Entry
from upcard.games.blackjack.crowd.replies import gathered, private
from upcard.games.blackjack.crowd.table import LEAST_STAKE, MOST_STAKE, CrowdTable

SUGGESTED = (LEAST_STAKE, 100, 200, 300, MOST_STAKE)


def read(context: Context, text: str) -> int | None:
    """Returns the stake in the text, or None if it holds no allowed one. `all` is the largest."""
    typed = context.settings.amounts(context.emotes).read(text)
    stake = typed.of(MOST_STAKE) if typed else 0
    return stake if LEAST_STAKE <= stake <= MOST_STAKE else None


@gathered()
def choose(table: CrowdTable, entry: Entry, context: Context, args: str) -> Step:
    """Sets the stake for every hand that is yet to be dealt, and tells only the entrant."""
    assert table.tournament
    if table.in_play and table.tournament.played + 1 == table.tournament.hands:
        raise Refusal("stakeTooLate")
    if (stake := read(context, args)) is None:
        raise Refusal("badStake", min=LEAST_STAKE, max=MOST_STAKE)
    if table.in_play:
        entry.next_stake = stake
    else:
        entry.stake = stake
    step = Step.on(table)
    step.unseen = True
    entries.keep(step, context, context.actor, entry)
    step.replies.append(private("stakeNext" if table.in_play else "stakeSet", stake=stake))
    return step
