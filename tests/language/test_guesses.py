from voicehost.games import GAMES
from voicehost.language.lexicon import real_words
from voicehost.language.sounds import sound_gap


def test_no_real_six_letter_word_passes_for_a_card_unless_it_sounds_the_same():
    game = GAMES["never-guess"].boxed(None)
    aliases = {card.word.lower(): card.aliases for card in game.deck}
    for word in aliases:
        assert game.spellings.card([word]) == word
    for word in (word for word in real_words() if len(word) == 6 and word not in aliases):
        if card := game.spellings.card([word]):
            gaps = [sound_gap([word], [form]) for form in (card, f"{card}s")]
            assert word in aliases[card] or 0 in gaps
