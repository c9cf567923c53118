"""Builds what `schedule puzzle` posts: the day's cards, and who was quickest yesterday."""

from datetime import timedelta

from upcard.engine import Context, Step
from upcard.games.setgame.card_phrases import cards_words
from upcard.games.setgame.puzzle import display, times
from upcard.games.setgame.puzzle.cards import scenes_of
from upcard.text.phrases import Who, duration, listing, say

QUICKEST_NAMED = 3


def post_puzzle(context: Context) -> Step:
    today = context.now.date()
    board = times.board_of(today - timedelta(days=1))
    quickest = [
        say("post.solver", user=Who(leader.player), time=duration(leader.data.seconds))
        for leader in context.lookup.leaders(board, times.Solved, QUICKEST_NAMED)
    ]
    step = Step(other_tables=[display.keep_showing(context)])
    step.announce(
        "puzzlePost",
        day=today.isoformat(),
        cards=cards_words(scenes_of(today)),
        best=say("post.quickest", solvers=listing(quickest)) if quickest else "",
    )
    return step
