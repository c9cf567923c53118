import pytest

from upcard.features.profiles.card_picture import name_on
from upcard.graphics.fonts import drawable, mask_of
from upcard.runtime.messages import Person
from upcard.text.voice import languages, locale


def profile_of(chat, name, nickname=None, language="en"):
    server = chat(community="discord:1", language=language)
    answer = server.say("", "!profile", person=Person("discord:5", name, nickname))
    return answer.reply.screen.blocks[1]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Łukasz Yıldız", "Łukasz Yıldız"),
        ("Дарья Νίκος Nguyễn", "Дарья Νίκος Nguyễn"),
        ("Joa\u0303o", "João"),
        ("🎲 𝓐𝓷𝓪⭐", "Ana"),
        ("1,000 コイン", "1,000"),
    ],
)
def test_only_emoji_and_other_scripts_are_left_out(text, drawn):
    assert drawable(text) == drawn


@pytest.mark.parametrize("language", languages())
def test_the_font_has_every_letter_of_each_language(language):
    letters = {each for text in locale(language).texts.values() for each in text if each.isalpha()}
    assert [each for each in letters if drawable(each) != each] == []


def test_accents_and_descenders_fit_in_the_mask():
    mask = mask_of("ÉÃÇgỄ")
    _, top, _, bottom = mask.getbbox()
    assert 0 < top < bottom < mask.height


@pytest.mark.parametrize(
    ("name", "bare"), [("João", "Joao"), ("Łukasz Yıldız", "Lukasz Yildiz"), ("Łukasz", "Player")]
)
def test_a_profile_shows_the_name_as_it_is_written(chat, name, bare):
    first, second = (profile_of(chat, each) for each in (name, bare))
    assert name_on(first.subject) == name
    assert first.png() != second.png()


@pytest.mark.parametrize(
    ("name", "nickname", "language", "shown"),
    [
        ("tanaka_7", "田中", "en", "tanaka_7"),
        ("tanaka_7", "🎲", "en", "tanaka_7"),
        ("田中", None, "en", "Player"),
        ("田中", None, "pt-BR", "Jogador"),
    ],
)
def test_a_name_that_the_font_lacks_gives_way(chat, name, nickname, language, shown):
    assert name_on(profile_of(chat, name, nickname, language).subject) == shown
