"""From the command line to the table: the set-up, new games and saved ones."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voicehost.cli.console import Console, complain
from voicehost.cli.devices import Devices
from voicehost.errors import HostError, InputError, command
from voicehost.games import GAMES, game_called, unbox
from voicehost.language import names
from voicehost.language.text import listed
from voicehost.table.afterwards import Afterwards
from voicehost.table.game import Game, Setup
from voicehost.table.journal import Header, Journal, damaged, last_unfinished
from voicehost.table.lobby import Choice, Lobby, Step
from voicehost.table.loop import Loop
from voicehost.table.table import Move, Table


@dataclass(frozen=True)
class Plan:
    """The flags that shape a new game."""

    seed: int | None = None
    first: str | None = None
    deck: Path | None = None
    options: Mapping[str, Any] = field(default_factory=dict)

    def opening(self, game: Game, seats: tuple[str, ...]) -> Move:
        first = None if self.first is None else names.seat_of(self.first, seats)
        if self.first is not None and not first:
            raise InputError(f"--first must be one of the players: {listed(list(seats), 'or')}.")
        seed = secrets.randbits(32) if self.seed is None else self.seed
        return Move(game, game.begin(Setup(seats, seed, first, self.options)))


class Evening:
    def __init__(self, devices: Devices, console: Console) -> None:
        self._devices = devices
        self._console = console

    def host(self) -> None:
        try:
            saved = last_unfinished(only_if_latest=True)
        except HostError as error:
            complain(str(error))
            saved = None
        with self._room() as loop:
            choice = _choose(loop, "resume" if saved else "game", Choice())
            while choice:
                if choice.action == "resume" and saved:
                    table = reopen_table(saved)
                elif choice.action == "begin":
                    table = new_table(unbox(choice.game, None), choice.seats, Plan())
                _sit_at(table, loop)
                choice = _offer_another(table, loop) if table.game_over else None

    def play(self, name: str, players: str | None, plan: Plan) -> None:
        game = unbox(name, plan.deck)
        table = None if players is None else new_table(game, names.written_seats(players), plan)
        if not table:  # a bad flag is refused before anyone is asked for their name
            if plan.first is not None:
                raise InputError("--first names one of the players, so give --players too.")
            plan.opening(game, ("Anyone",))
        with self._room() as loop:
            if not table and (choice := _choose(loop, "players", Choice(name))):
                table = new_table(game, choice.seats, plan)
            if table:
                _sit_at(table, loop)

    def resume(self) -> None:
        saved = last_unfinished()
        if not saved:
            raise HostError(f"There is no unfinished game. Start one with {command()}.")
        table = reopen_table(saved)
        with self._room() as loop:
            _sit_at(table, loop)

    @contextmanager
    def _room(self) -> Iterator[Loop]:
        room = self._devices.open(self._console)
        politely = False
        try:
            yield Loop(room, self._console.show)
            politely = True
        except KeyboardInterrupt:
            pass  # every move is saved already, so this is just a way to leave
        finally:
            room.close(politely=politely)


def _choose(loop: Loop, step: Step, so_far: Choice) -> Choice | None:
    lobby = _lobby(step, so_far)
    loop.run(lobby)
    return lobby.choice


def _offer_another(table: Table, loop: Loop) -> Choice | None:
    lobby = _lobby("again", Choice(table.game.name, table.game.seats))
    with closing(table.journal):
        loop.run(Afterwards(table, lobby))
    return lobby.choice


def _lobby(step: Step, so_far: Choice) -> Lobby:
    return Lobby({name: game.title for name, game in GAMES.items()}, step, so_far)


def _sit_at(table: Table, loop: Loop) -> None:
    with closing(table.journal):
        try:
            loop.run(table)
        finally:
            if not table.game_over and table.journal.is_saved:
                complain(f"The game is saved. {command('resume')} carries it on.")


def new_table(game: Game, seats: tuple[str, ...], plan: Plan) -> Table:
    header = Header(game=game.name, deck=str(plan.deck.resolve()) if plan.deck else None)
    return Table(Journal.begin(header), [plan.opening(game, seats)], resumed=False)


def reopen_table(path: Path) -> Table:
    journal, saved = Journal.reopen(path)
    name = game_called(saved.header.game).name
    try:
        game = unbox(name, Path(saved.header.deck) if saved.header.deck else None, path)
    except InputError as error:
        complain(f"{error}\nThis round keeps its card, and later ones will use my own deck.")
        game = unbox(name, None, path)
    moves = []
    for number, records in enumerate(saved.moves, start=1):
        try:
            moves.append(Move(game, [game.decode(record) for record in records]))
            game = moves[-1].after
        except (ValueError, LookupError) as error:
            raise damaged(path, f"at move {number}") from error
    return Table(journal, moves, resumed=True)
