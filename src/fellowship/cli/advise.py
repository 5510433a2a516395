"""`fellowship advise`: the planner's turn for a typed position, a save or a deal."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fellowship.cli import options
from fellowship.cli.errors import CommandError, errors_in
from fellowship.history import Chronicle, Setup
from fellowship.text import wording
from fellowship.text.phrasing import Wording

if TYPE_CHECKING:
    from fellowship.cli.terminal.view import View


def advise(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A position in TOML or JSON, or a save.")
    ] = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Go back to the start of this turn of the save.")
    ] = None,
    top: Annotated[
        int, typer.Option(metavar="N", min=1, help="Give up to this many really different plans.")
    ] = 1,
    harder: options.Harder = False,
    check: Annotated[
        bool, options.flag("--check", "Judge the save's turn so far, or the one of --turn.")
    ] = False,
    attempt: Annotated[
        str | None,
        typer.Option("--try", metavar="MOVES", help="Judge these moves, with commas between them."),
    ] = None,
    players: options.Players = None,
    difficulty: options.Difficulty = None,
    scenario: options.Scenario = None,
    objectives: options.Objectives = None,
    characters: options.Characters = None,
    seed: options.Seed = None,
    as_json: Annotated[bool, options.flag("--json", "Print JSON, for a program.")] = False,
    lang: options.Lang = None,
) -> None:
    """Suggest a turn for a position, with its reasons and risks.

    The position may use the names on the board, in English or Polish.
    With a set-up and a seed in place of a file, it is the first turn of that deal.
    """
    from fellowship.cli.advice import as_text, report_on
    from fellowship.cli.terminal.view import View

    words = wording(options.language_from(lang))
    setup = options.setup_if_any(players, difficulty, scenario, objectives, characters, seed)
    with errors_in(words):
        whole, moment = _asked_about(file, turn, setup, words)
        if check or attempt is not None:
            _judge(View(whole, words), moment, attempt, harder, as_json)
            return
        chronicle = whole.branch(moment, manual_chance=True)
        advice = report_on(chronicle, words, top, harder)
    if as_json:
        print(json.dumps({**advice, "position": chronicle.position}, indent=2))
    else:
        from fellowship.cli.terminal import panels
        from fellowship.cli.terminal.screen import Screen

        screen = Screen(words, pages=False)
        if setup or turn is not None:  # it is on no table, so the reader has yet to see it
            screen.show(panels.situation(View(chronicle, words)))
        screen.farewell(as_text(advice, words))
        if advice["moves"] and len(advice["alternatives"]) + 1 < top:
            screen.farewell(f"\n{words.text('cli-advise-no-more')}")


def _judge(view: "View", moment: int, attempt: str | None, harder: bool, as_json: bool) -> None:
    """The attempt beside what the save has there; or without one, what the save has."""
    from fellowship import coach
    from fellowship.cli.checking import as_text, verdict_on
    from fellowship.cli.terminal.screen import Screen

    whole, former = view.chronicle, list[str]()
    if attempt is None:
        since = coach.open_since(whole) if moment == len(whole.entries) else None
        moment = moment if since is None else since
        moves = coach.moves_from(whole, moment)
    else:
        typed = filter(None, (" ".join(move.lower().split()) for move in attempt.split(",")))
        moves = coach.playable(whole.branch(moment, manual_chance=True).game, typed)
        former = coach.moves_from(whole, moment)
    if not moves:
        raise CommandError(view.words.text("cli-advise-nothing-to-check"))
    verdict = verdict_on(view, moment, moves, harder, former=former)
    if as_json:
        print(json.dumps({**verdict, "position": whole.position_at(moment)}, indent=2))
    else:
        Screen(view.words, pages=False).farewell(as_text(view, verdict))


def _asked_about(
    file: Path | None, turn: int | None, setup: Setup | None, words: Wording
) -> tuple[Chronicle, int]:
    from fellowship.cli.positions import moment_in

    if file and setup:
        raise CommandError(words.text("cli-advise-what.both", path=str(file)))
    if file:
        return moment_in(file, turn, words)
    if turn is not None:
        raise CommandError(words.text("cli-advise-what.turn"))
    if setup is None or setup.seed is None:
        raise CommandError(words.text("cli-advise-what.seed" if setup else "cli-advise-what"))
    return Chronicle.new(setup), 0
