"""Flags that several commands share, and each game's own."""

import re
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from voicehost.language.text import words

Command = Callable[..., Any]
Flag = Callable[[Command], Command]

FILE = click.Path(path_type=Path)
_LEVEL = click.Choice(["easy", "hard"])


def _all(*flags: Flag) -> Flag:
    return lambda function: reduce(lambda f, flag: flag(f), reversed(flags), function)


def _rolls(_context: click.Context, _flag: click.Parameter, value: str | None) -> tuple[int, ...]:
    rolls = [roll.strip() for roll in value.split(",")] if value is not None else []
    if not set(rolls) <= set("123456"):
        raise click.BadParameter("give numbers from 1 to 6, like 6,4,1.")
    return tuple(map(int, rolls))


def _wake_word(_context: click.Context, _flag: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if not re.fullmatch(r"\s*[A-Za-z]{3,15}(\s+[A-Za-z]{2,15})?\s*", value) or not words(value):
        raise click.BadParameter("give one or two English words, like host or referee.")
    return " ".join(value.lower().split())


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """Without those left at their defaults, which a game chooses for itself."""
    source = click.get_current_context().get_parameter_source
    return {name: flags[name] for name in flags if source(name) is not ParameterSource.DEFAULT}


json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
deck = click.option("--deck", type=FILE, metavar="FILE", help="A deck of your own.")
code = click.option("--code", metavar="NAME|FILE", help="Way2Go: the code language.")
ears = click.option(
    "--ears",
    type=click.Choice(["whisper", "whisper-small", "vosk"]),
    default="whisper",
    help="The recogniser. whisper-small is larger and slower, and better with accents.",
)
voice = click.option(
    "--voice", type=click.Choice(["system", "piper"]), default="system", help="The host's voice."
)
sound_card = _all(
    click.option(
        "--microphone", metavar="NAME", help="Part of its name, or default. It is remembered."
    ),
    click.option(
        "--speaker", metavar="NAME", help="Part of its name, or default. It is remembered."
    ),
)
input_and_output = _all(
    click.option("--text", is_flag=True, help="Type and read, with no sound."),
    click.option(
        "--audio", type=FILE, metavar="FILE", help="Listen to a recording, not the microphone."
    ),
    ears,
    voice,
    sound_card,
    click.option(
        "--wake-word",
        metavar="WORD",
        callback=_wake_word,
        help="For a loud room: take only what is said with this word, such as host.",
    ),
    click.option(
        "--push-to-talk", is_flag=True, help="For a loud room: listen only after the Enter key."
    ),
    click.option(
        "--page/--no-page", default=None, help="Serve the table's page (yes, in spoken play)."
    ),
    click.option("--port", type=click.IntRange(0, 65535), help="Serve the page on this port."),
    json,
)
printed = _all(
    click.option(
        "--to",
        type=FILE,
        required=True,
        metavar="FILE",
        help="A .pdf or .svg file. Several SVG pages become NAME-1.svg, NAME-2.svg...",
    ),
    click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], case_sensitive=False),
        default="a4",
        help="The size of the page (a4).",
    ),
    click.option("--force", is_flag=True, help="Replace files that exist."),
)
never_guess = _all(
    click.option("--card", metavar="WORD", help="Never Guess: the first card."),
    click.option("--rolls", metavar="6,4,1", callback=_rolls, help="The first letter rolls."),
    deck,
    click.option("--spaces", type=click.IntRange(1, 99), help="To the finish (3)."),
    click.option("--hard", is_flag=True, help="Three letters a round, not four."),
    click.option(
        "--originality",
        type=click.Choice(["game", "prompt", "round"]),
        help="How long a question stays used (game).",
    ),
    click.option(
        "--strict", is_flag=True, help="A question that the host can't answer ends the turn."
    ),
    click.option("--spelling/--no-spelling", default=True, help="Allow questions about spelling."),
    click.option(
        "--timer", type=click.IntRange(0, 3600), help="Seconds a move (10); 0 for no limit."
    ),
    click.option("--guesser", type=_LEVEL, help="You present, and the host guesses at this level."),
    click.option("--cards", type=_LEVEL, help="Deal only the cards of this grade."),
)
way2go = _all(
    click.option(
        "--role",
        type=click.Choice(["instructor", "pathfinder", "link", "referee"]),
        help="Way2Go: the host's part (instructor for one player, or else referee).",
    ),
    click.option(
        "--board",
        type=click.Choice(["screen", "paper"]),
        help="Where the trail is (paper for a referee, or else screen).",
    ),
    click.option("--level", type=click.IntRange(1, 7), help="Decides the ability cards (1)."),
    click.option("--trail", metavar="NAME|FILE", help="A to D, a grade such as hard, or a file."),
    code,
    click.option(
        "--contest",
        type=click.Choice(["race", "chase"]),
        help="Against the other team, or your own best run.",
    ),
    click.option(
        "--limit", type=click.IntRange(0, 3600), help="Seconds for a run; 0 for no limit."
    ),
)
