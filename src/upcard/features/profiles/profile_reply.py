"""Lays a profile out: as a card with its alt text, or as one message of a stream's chat."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from upcard.engine import Reply
from upcard.engine.progress import Badge
from upcard.engine.screen import Block, Figure, Picture, Screen, Text
from upcard.features.profiles.card import Card, Medal, Tile, draw_card
from upcard.text.phrases import Phrase, Titled, Value, Who, lines, listing, say
from upcard.text.picture_words import say_in_picture
from upcard.text.short_lists import first_few
from upcard.text.voice import Voice

MOST_NEAR = 3
ALL = 100
QUEUED_LENGTH = 480  # what one message of a stream's chat holds
SHORT_LENGTH, SHORT_FIGURES = 200, 4


@dataclass
class Profile:
    player: str
    figures: list[Figure]
    badges: dict[Badge, int]  # each with its tally
    titles: Counter[str]

    def in_short(self, voice: Voice) -> Reply:
        """Returns the first few figures, the titles and the badges, to be read at a glance."""
        for count in range(SHORT_FIGURES, 0, -1):
            figures = listing(map(_figure_words, self.figures[:count]), " · ")
            honours = lines(self._honours(1))
            phrase = say("profile", user=Titled(self.player), figures=figures, honours=honours)
            if len(voice.say(phrase).replace("\n", " · ")) <= SHORT_LENGTH:
                break
        return Reply(phrase)

    def in_one_message(self, voice: Voice) -> Reply:
        """Returns the profile as text, with fewer badges and then fewer figures until it fits."""
        cuts = [(most, ALL) for most in (ALL, 3, 2)]
        for most, figure_count in (*cuts, *((1, n) for n in range(len(self.figures), 0, -1))):
            phrase = self._words(most, figure_count)
            if len(voice.say(phrase).replace("\n", " · ")) <= QUEUED_LENGTH:
                break
        return Reply(phrase)

    def as_a_card(self, voice: Voice) -> Reply:
        names: list[Value] = [Who(self.player), Who(self.player, True), say("column.player")]
        worded = partial(say_in_picture, voice)
        card = Card(
            names=tuple(map(worded, names)),
            tiles=tuple(Tile(*map(worded, (f.label, f.value, f.note))) for f in self.figures),
            title_count=self.titles.total(),
            caption=worded(self._count()),
            medals=tuple(Medal(b.sign, min(n / b.goal, 1)) for b, n in self.badges.items()),
        )
        aims = [
            say("profile.how", badge=self._toward(badge), how=say(f"badge.{badge.name}.how"))
            for badge in self._unearned()[:MOST_NEAR]
        ]
        words = self._words(ALL, ALL)
        blocks: list[Block] = [Text(Titled(self.player), "title"), Picture(draw_card, card, words)]
        blocks.append(Text(lines(self._honours(ALL))))
        if aims:
            blocks.append(Text(say("profile.next", badges=lines(aims)), "small"))
        return Reply(words, Screen(blocks))

    def _words(self, most: int, figure_count: int) -> Phrase:
        figures = map(_figure_words, self.figures[:figure_count])
        honours = self._honours(most)
        if near := [self._toward(badge) for badge in self._unearned() if self.badges[badge]]:
            honours.append(say("profile.near", badges=listing(near[: min(most, MOST_NEAR)])))
        user = Titled(self.player)
        return say("profile", user=user, figures=listing(figures, " · "), honours=lines(honours))

    def _honours(self, most: int) -> list[Value]:
        titles = [name if n == 1 else f"{name} ×{n}" for name, n in self.titles.most_common()]
        won = [say(f"badge.{b.name}") for b, tally in self.badges.items() if tally >= b.goal]
        count = self._count()
        return [
            say("profile.titles", titles=first_few(titles, most)) if titles else "",
            say("profile.badges", count=count, badges=first_few(won, most)) if won else count,
        ]

    def _count(self) -> Phrase:
        count = len(self.badges) - len(self._unearned())
        return say("profile.count", count=count, all=len(self.badges))

    def _unearned(self) -> list[Badge]:
        """Returns the badges that are still to be earned, the nearest first."""
        left = (badge for badge, tally in self.badges.items() if tally < badge.goal)
        return sorted(left, key=lambda badge: -self.badges[badge] / badge.goal)

    def _toward(self, badge: Badge) -> Phrase:
        name, tally = say(f"badge.{badge.name}"), self.badges[badge]
        return say("profile.toward", name=name, count=tally, goal=badge.goal) if tally else name


def _figure_words(figure: Figure) -> Phrase:
    key = "profile.noted" if figure.note else "profile.figure"
    return say(key, label=figure.label, value=figure.value, note=figure.note)
