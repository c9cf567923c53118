"""A game of SET in a scripted chat."""

from tests.support import sets
from tests.support.sets import typed
from upcard.engine import Click


class Game:
    def __init__(self, chat, mode="", starter="ida"):
        self.chat = chat
        self.opening = chat.say(starter, f"!newgame {mode}")

    @property
    def scene(self):
        return self.chat.runtime.services.games["set"].screen(self.chat.state("set")).scene

    def a_set(self):
        return next(sets.labels(self.scene))

    def a_miss(self):
        return next(sets.labels(self.scene, legal=False))

    def claim(self, name, labels):
        return self.chat.say(name, f"!set {typed(labels)}")

    def pick(self, name, label, seen=None):
        """`seen` is what `look` gave when the player last saw the board."""
        return self.chat.say(name, "", command="pick", args=str(label), click=seen)

    def look(self):
        table = self.chat.state("set")
        return Click(table.id, table.step)

    def finish(self, *names, seconds=1):
        """The players take a set each in turn."""
        turn = 0
        while not self.scene.over and next(sets.labels(self.scene), None):
            self.chat.wait(seconds)
            answer = self.claim(names[turn % len(names)], self.a_set())
            assert answer.keys[0] == "setFound"
            turn += 1
        return answer

    @property
    def scores(self):
        return {s.player.partition(":")[2]: s.score for s in self.scene.scores}
