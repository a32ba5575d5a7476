"""The commands and their flags. Each imports its work late, so that --help starts at once."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from voicehost import folders
from voicehost.cli.console import Console, complain, use_utf8
from voicehost.cli.devices import Devices
from voicehost.errors import HostError, command

Command = Callable[..., Any]

_FILE = click.Path(path_type=Path)
_LEVEL = click.Choice(["easy", "hard"])
_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
_deck = click.option("--deck", type=_FILE, metavar="FILE", help="A deck of your own.")
_ears = click.option(
    "--ears", type=click.Choice(["whisper", "vosk"]), default="whisper", help="The recogniser."
)
_voice = click.option(
    "--voice", type=click.Choice(["system", "piper"]), default="system", help="The host's voice."
)


def _input_and_output(function: Command) -> Command:
    text = click.option("--text", is_flag=True, help="Type and read, with no sound.")
    audio = click.option(
        "--audio", type=_FILE, metavar="FILE", help="Listen to a recording, not the microphone."
    )
    return text(audio(_ears(_voice(_json(function)))))


def _rolls(_context: click.Context, _flag: click.Parameter, value: str | None) -> tuple[int, ...]:
    rolls = [roll.strip() for roll in value.split(",")] if value is not None else []
    if not set(rolls) <= set("123456"):
        raise click.BadParameter("give numbers from 1 to 6, like 6,4,1.")
    return tuple(map(int, rolls))


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="voicehost")
@_input_and_output
@click.pass_context
def voicehost(context: click.Context, /, as_json: bool, **devices: Any) -> None:
    """An offline game host that listens and talks.

    With no command, it asks aloud which game and who is playing.
    """
    if context.invoked_subcommand is None:
        from voicehost.cli.evening import Evening

        Evening(Devices(**devices), Console(as_json)).host()
    elif as_json or Devices(**devices) != Devices():
        raise click.UsageError(f"Put the flags after `{context.invoked_subcommand}`.")


@voicehost.command()
@click.argument("game")
@click.option("--players", metavar="Ana,Ben,Cy", help="Clockwise. Ana+Ben,Cy+Di makes teams.")
@_input_and_output
@click.option("--seed", type=int, help="The same seed and input give the same game.")
@click.option("--first", metavar="NAME", help="Who takes the first turn.")
@click.option("--card", metavar="WORD", help="The first card.")
@click.option("--rolls", metavar="6,4,1", callback=_rolls, help="The first letter rolls.")
@_deck
@click.option("--spaces", type=click.IntRange(1, 99), default=3, help="To the finish (3).")
@click.option("--hard", is_flag=True, help="Three letters a round, not four.")
@click.option(
    "--originality",
    type=click.Choice(["game", "prompt", "round"]),
    default="game",
    help="How long a question stays used (game).",
)
@click.option("--strict", is_flag=True, help="A question that the host can't answer ends the turn.")
@click.option("--spelling/--no-spelling", default=True, help="Allow questions about spelling.")
@click.option(
    "--timer", type=click.IntRange(0, 3600), default=10, help="Seconds a move (10); 0 for no limit."
)
@click.option("--guesser", type=_LEVEL, help="You present, and the host guesses at this level.")
@click.option("--cards", type=_LEVEL, help="Deal only the cards of this grade.")
def play(
    game: str,
    players: str | None,
    as_json: bool,
    seed: int | None,
    first: str | None,
    deck: Path | None,
    **flags: Any,
) -> None:
    """Play GAME: never-guess."""
    from voicehost.cli.evening import Evening, Plan

    devices = Devices(**{name: flags.pop(name) for name in ("text", "audio", "ears", "voice")})
    Evening(devices, Console(as_json)).play(game, players, Plan(seed, first, deck, flags))


@voicehost.command()
@_input_and_output
def resume(as_json: bool, **devices: Any) -> None:
    """Carry on the last unfinished game."""
    from voicehost.cli.evening import Evening

    Evening(Devices(**devices), Console(as_json)).resume()


@voicehost.command()
@_deck
@_json
def ask(deck: Path | None, as_json: bool) -> None:
    """Answer lines of WORD<TAB>QUESTION from standard input."""
    from voicehost.cli import queries

    sys.exit(queries.ask(deck, Console(as_json)))


@voicehost.command()
@_json
def same(as_json: bool) -> None:
    """Say whether each line of FIRST<TAB>SECOND[<TAB>PROMPT] is a repeat."""
    from voicehost.cli import queries

    sys.exit(queries.same(Console(as_json)))


@voicehost.command()
@click.option("--game", required=True, help="The game whose moves to listen for.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@_ears
@_json
def hear(game: str, files: tuple[str, ...], ears: str, as_json: bool) -> None:
    """Say what the host makes of each recording of one utterance."""
    from voicehost.cli.hear import hear_files

    sys.exit(hear_files(game, files, ears, Console(as_json)))


@voicehost.group("deck")
def decks() -> None:
    """Look at the cards."""


@decks.command("list")
@_deck
@_json
def list_cards(deck: Path | None, as_json: bool) -> None:
    """List every card."""
    from voicehost.cli import queries

    queries.list_cards(deck, Console(as_json))


@decks.command("check")
@click.argument("file", type=_FILE)
@_json
def check_deck(file: Path, as_json: bool) -> None:
    """Check a deck of your own, and say what the host would not know."""
    from voicehost.cli import queries

    sys.exit(queries.check_deck(file, Console(as_json)))


@voicehost.group()
def models() -> None:
    """Look after the models."""


@models.command()
@_ears
@_voice
@click.option("--text", is_flag=True, help="Only those that typed play needs.")
def get(ears: str, voice: str, text: bool) -> None:
    """Fetch, prepare or repair the models. After this, nothing needs a network."""
    from voicehost.knowledge.oracle import warm_up
    from voicehost.models.rewordings import DEBERTA
    from voicehost.models.sentences import MINILM
    from voicehost.speech.models import PIPER, VOSK, WHISPER

    if not text:
        (VOSK if ears == "vosk" else WHISPER).get()
    if voice == "piper":
        PIPER.get()
    MINILM.get()
    DEBERTA.get()
    warm_up()
    click.echo(f"The models are ready in {folders.models()}")


@voicehost.command()
@_ears
@_voice
def doctor(ears: str, voice: str) -> None:
    """Check the microphone, speaker, voice and models."""
    from voicehost.cli.doctor import examine

    sys.exit(0 if examine(ears, voice) else 1)


def main() -> None:
    use_utf8()
    try:
        voicehost(prog_name="voicehost")
    except HostError as error:
        complain(str(error))
        sys.exit(error.exit_status)
    except Exception:
        complain(f"Something went wrong inside voicehost.{_keep_traceback()}")
        sys.exit(1)


def _keep_traceback() -> str:
    path = folders.home() / "last-error.txt"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(traceback.format_exc(), encoding="utf-8")
        return f" The details are in {path}. {command('resume')} carries on any saved game."
    return ""
