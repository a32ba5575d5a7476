"""One package for each game: its rules, its reading of words, and its wording."""

from voicehost.errors import InputError
from voicehost.games.never_guess.game import NeverGuess
from voicehost.table.game import Game

GAMES: dict[str, type[Game]] = {NeverGuess.name: NeverGuess}


def game_called(name: str) -> type[Game]:
    if name not in GAMES:
        raise InputError(f"This voicehost has no game {name!r}. It plays: {', '.join(GAMES)}.")
    return GAMES[name]
