"""SET by brute force, from what a player can see. It shares no logic with the game."""

from itertools import combinations

ATTRIBUTES = ("number", "color", "shading", "shape")


def is_set(cards):
    return all(len({getattr(card, name) for card in cards}) != 2 for name in ATTRIBUTES)


def _completion(pair, name):
    values = {getattr(card, name) for card in pair}
    return ("same" if len(values) == 1 else "other", frozenset(values))


def is_ultra(cards):
    """Each attribute of the fifth card is the pair's own, or the one that the pair lacks."""

    def agree(left, right, name):
        (kind, values), (other_kind, others) = _completion(left, name), _completion(right, name)
        return values == others if kind == other_kind else not values & others

    a, b, c, d = cards
    pairings = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
    return any(all(agree(*pairing, name) for name in ATTRIBUTES) for pairing in pairings)


def candidates(mode, cards, last_set=()):
    """Every well-formed claim, with whether it is legal."""
    if mode == "ultra":
        return ((claim, is_ultra(claim)) for claim in combinations(cards, 4))
    claims = combinations(cards, 3)
    if last_set:
        claims = ((link, *pair) for link in last_set for pair in combinations(cards, 2))
    return ((claim, is_set(claim)) for claim in claims)


def labels(scene, legal=True):
    """The labels of each legal claim in a scene, or of each wrong one."""
    found = candidates(getattr(scene, "mode", ""), scene.cards, getattr(scene, "last_set", ()))
    return ([card.label for card in claim] for claim, right in found if right == legal)


def typed(claim):
    return " ".join(map(str, claim))
