"""A community's felt and card back reach Discord's pictures, and nothing else changes."""

import io

import numpy as np
from PIL import Image, ImageColor

from upcard.engine import Reply
from upcard.engine.screen import Picture, Screen
from upcard.games.blackjack.view.picture.faces import card_sprite
from upcard.graphics import colors
from upcard.graphics.repainting import repaint
from upcard.graphics.sprites import Placed
from upcard.runtime.messages import Place, Update
from upcard.surfaces.discord.outbound.layout import pack, replies_draft
from upcard.text.phrases import say
from upcard.text.voice import TableColors, Voice

OWN = TableColors("#7a1830", "#d0218c")


def draw(cards):
    felt = np.full((160, 240), colors.PALETTE.index(colors.FELT), np.uint8)
    pieces = [Placed(card_sprite(card, 100), 10 + 115 * n, 8) for n, card in enumerate(cards)]
    return colors.PALETTE.png(colors.PALETTE.compose(felt, pieces))


def where(picture, color):
    pixels = np.asarray(Image.open(io.BytesIO(picture)).convert("RGB"))
    return (pixels == ImageColor.getrgb(color)).all(axis=-1)


def test_the_felt_and_the_back_change_and_a_blue_king_does_not():
    usual = draw(("KS", None))
    own, blue = repaint(usual, *OWN), where(usual, colors.BLUE)
    assert blue[:, :120].any() and blue[:, 120:].any()
    assert (where(own, OWN.felt) == where(usual, colors.FELT)).all()
    assert (where(own, colors.BLUE)[:, :120] == blue[:, :120]).all()
    assert (where(own, OWN.back)[:, 120:] == blue[:, 120:]).all()
    assert not where(own, OWN.back)[:, :120].any()
    assert repaint(usual, None, None) == usual


def test_discord_is_sent_a_new_picture_when_the_colours_change():
    def files(voice, held):
        reply = Reply(say("discord.done"), Screen(blocks=(Picture(draw, ("KS", None), "cards"),)))
        draft = replies_draft([reply], Update(Place("discord:1", "discord:2"), voice), private=True)
        return pack(draft, held)[0].files

    held = dict.fromkeys(files(Voice(), {}), "1")
    assert files(Voice(), held) == {}
    [picture] = files(Voice(colors=OWN), held).values()
    assert where(picture, OWN.felt).any()
