"""One sitting at the terminal: show the decision, read an answer, make the move, save."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Final, get_args

from rich.console import Group, RenderableType
from rich.text import Text

from fellowship import Move, coach, insight, odds
from fellowship.cli.shell import shell_word
from fellowship.cli.terminal import panels, story
from fellowship.cli.terminal.coaching import Coaching
from fellowship.cli.terminal.keeper import Keeper
from fellowship.cli.terminal.lookup import commands, explain, look_up
from fellowship.cli.terminal.menu import Choice, Menu
from fellowship.cli.terminal.partner import Partner
from fellowship.cli.terminal.screen import Flow, Screen
from fellowship.cli.terminal.view import View
from fellowship.history import Chronicle, Stop, label, turns_begun
from fellowship.text import wording
from fellowship.text.folding import folded
from fellowship.text.phrasing import Wording

ROOMY_WIDTH: Final = 120
ROOMY_HEIGHT: Final = 36


class Session:
    def __init__(self, chronicle: Chronicle, path: Path, words: Wording, screen: Screen) -> None:
        self._chronicle, self._screen = chronicle, screen
        self._view = View(chronicle, words)
        self._say = self._view.say
        self._partner = Partner(self._view)
        self._keeper = Keeper(path, self._view, self._partner.for_a_save)
        self._coaching = Coaching(self._view, screen, self._partner.people)
        self._opened: list[Choice] = []  # the lists within lists that the player has gone into
        self._advice: list[str] = []  # what is left of the last hint
        self._passed_at: int | None = None  # the moment after people let its actions end
        self._board_is_due = True
        self._menu = Menu(self._view)
        self._stale = False  # whether the choices on the screen are out of date
        self._commands: dict[str, Callable[[str], None]] = {
            "board": lambda _: screen.show(panels.board(self._view)),
            "cards": lambda _: screen.show(panels.hands(self._view)),
            "objectives": lambda _: screen.show(panels.objectives(self._view)),
            "forecast": lambda _: screen.show(panels.forecast(self._view)),
            "log": self._log,
            "hint": self._hint,
            "next": self._follow_hint,
            "check": self._check,
            "undo": self._undo,
            "stop": self._set_stop,
            "help": self._help,
            "quit": self._quit,
        }
        # English commands work in any language, where they are not taken.
        self._spellings = {
            folded(spelling): command
            for language in (wording("en"), words)
            for command in self._commands
            for spelling in language.text(f"terminal-command-{command}").split()
        }

    def run(self, *, resumed: bool) -> None:
        save = shell_word(label(str(self._keeper.path), 4096))
        try:
            self._welcome(resumed)
            while not self._chronicle.game.outcome:
                self._take_turns()
            self._screen.show(story.ending(self._view))
            self._screen.farewell(self._say("play-again"))
        except (EOFError, KeyboardInterrupt):
            self._screen.farewell(f"\n{self._say('saved')}\n  fellowship play --save {save}")

    def _welcome(self, resumed: bool) -> None:
        view, setup = self._view, self._chronicle.setup
        facts = [
            self._say("players", count=self._chronicle.players),
            *(view.words.name(each) for each in (view.state.difficulty, setup.scenario) if each),
        ]
        self._screen.show(panels.heading(" · ".join(["Fellowship", *facts])))
        self._screen.show(self._say("resumed" if resumed else "welcome"))
        if seats := [str(seat + 1) for seat in self._partner.seats]:
            listed = view.words.listed(seats)
            self._screen.show(self._say("computer.seats", seats=listed, count=len(seats)))
        if not resumed and not self._is_roomy():
            self._screen.show(Group(panels.objectives(view), panels.hands(view)))

    def _is_roomy(self) -> bool:
        return self._screen.width >= ROOMY_WIDTH and self._screen.height >= ROOMY_HEIGHT

    def _take_turns(self) -> None:
        partner, way_on = self._partner, insight.way_on(self._chronicle.game)
        if partner.is_awaited and self._chronicle.settings.computer_paused:
            self._wait_to_go_on()
        elif partner.is_awaited and self._screen.has_answer:
            self._answer_aside(self._screen.ask())
        elif partner.is_awaited and (step := self._computers_step()):
            self._offer(step)
        elif way_on and partner.could_step_in and not partner.people_would_step_in:
            self._make(way_on)
        else:
            self._decide()

    def _wait_to_go_on(self) -> None:
        self._screen.show(self._say("computer.paused"))
        if answer := self._screen.ask():
            self._answer_aside(answer)
        else:
            self._chronicle.settings = replace(self._chronicle.settings, computer_paused=False)

    def _computers_step(self) -> coach.Step | None:
        former, step = self._partner.plan, self._partner.step()
        if (plan := self._partner.plan) and plan is not former:
            for told in story.plan_told(self._view, plan):
                self._screen.show(told)
        return step

    def _offer(self, step: coach.Step) -> None:
        """Make the computer's step, unless people have something to say to it."""
        if step["goes_on"] and self._partner.people_would_step_in and not self._has_passed():
            self._decide(story.step_told(self._view, step, "online-wants-wait"))
        elif self._partner.contested(step):
            self._seek_consent(step)
        else:
            self._play(*step["moves"])

    def _has_passed(self) -> bool:
        """Whoever let the actions end is not asked again before the draw."""
        return self._passed_at == len(self._chronicle.entries)

    def _seek_consent(self, step: coach.Step) -> None:
        self._screen.show(story.step_told(self._view, step, "online-wants-consent"))
        self._stale = False
        while not self._stale:
            self._screen.show(self._say("sure.choices"))
            answer = self._screen.ask()
            if folded(answer) in self._say("sure.yes").split():
                self._play(*step["moves"])
            elif folded(answer) in self._say("sure.no").split():
                self._partner.hear_no(step)
                self._stale = True
            else:
                self._answer_aside(answer)

    def _answer_aside(self, answer: str) -> None:
        """While people have no move to choose, they may still look about, undo or leave."""
        word, _, rest = answer.partition(" ")
        command = self._spellings.get(folded(word))
        if answer.startswith("?") or answer.endswith("?"):
            subject = answer.strip("? ")
            self._help("" if subject.isdecimal() else subject)
        elif command and command not in ("hint", "next", "check"):
            self._commands[command](rest)

    def _decide(self, question: RenderableType | None = None) -> None:
        """Show the choices, and read answers until one of them changes what there is to choose."""
        self._menu = Menu(self._view, self._opened[-1] if self._opened else None)
        self._stale = False
        self._show_decision(question)
        while not self._stale:
            self._answer(self._screen.ask())

    def _show_decision(self, question: RenderableType | None) -> None:
        view, game = self._view, self._chronicle.game
        prompt = insight.prompt(game)
        rows: list[RenderableType] = []
        if prompt and not self._opened:
            rows += self._situation(prompt)
            asked = Text(view.words.prompt(prompt, self._chronicle.names), "bold yellow")
            rows.append(question or asked)
        rows.append(self._menu.drawn(self._advice[0] if self._advice else None))
        if self._opened:
            rows.append(Text(self._say("back"), "dim"))
        elif game.at_rest:
            rows.append(Text(self._say("keys"), "dim"))
        self._screen.show(Group(*rows))

    def _situation(self, prompt: insight.Prompt) -> list[RenderableType]:
        """As much of the game as this decision calls for and the screen has room for."""
        view, state = self._view, self._view.state
        seats = self._partner.people if state.player in self._partner.seats else [state.player]
        hands = [panels.hand(view, seat) for seat in seats]
        if state.dice is not None:
            faces = [Text(f" {view.words.name(face)} ", "reverse") for face in state.dice]
            return [panels.tracks(view), *hands, Flow(faces, " ")]
        if not view.game.at_rest:
            return []
        rows: list[RenderableType] = ["", panels.tracks(view)]
        if prompt.kind == "actions" and self._is_roomy():
            rows.insert(1, panels.overview(view))
        elif self._board_is_due:
            self._screen.show(panels.board(view))
            rows.append(panels.objectives_in_brief(view))
        self._board_is_due = False
        ahead = odds.forecast(view.game)
        rows += [*hands, *panels.warnings(view, ahead)]
        if prompt.kind == "before_draw":
            rows.append(self._say("forecast.darkens", chance=view.percent(ahead.skies_darken)))
        return rows

    def _answer(self, answer: str) -> None:
        moves = {move.text: move for move in self._view.open_moves}
        word, _, rest = answer.partition(" ")
        if answer in ("", "0"):
            self._opened, self._stale = self._opened[:-1], True
        elif answer.lower() in moves:
            self._play_named(moves[answer.lower()])
        elif answer.startswith("?") or answer.endswith("?"):
            self._help(answer.removeprefix("?").rstrip("? ").strip())
        elif choice := self._numbered(answer):
            self._choose(choice)
        elif command := self._spellings.get(folded(word)):
            self._commands[command](rest)
        else:
            self._screen.show(self._say("unknown", answer=answer, count=len(self._menu.choices)))
            if close := get_close_matches(answer.lower(), [*moves, *self._spellings], 1):
                self._screen.show(self._say("nearest", nearest=close[0]))

    def _numbered(self, answer: str) -> Choice | None:
        choices = self._menu.choices
        number = int(answer) if answer.isdecimal() else 0
        return choices[number - 1] if 1 <= number <= len(choices) else None

    def _choose(self, choice: Choice) -> None:
        self._stale = True
        if len(choice.moves) > 1:
            self._opened.append(choice)
        elif self._is_meant(choice.moves[0]):
            self._make(choice.moves[0])

    def _is_meant(self, move: Move) -> bool:
        """A slip of the finger must not cost the turn or the game."""
        allowances = insight.allowances(self._chronicle.game).values()
        is_own = move.seat in self._partner.people
        if is_own and move.verb == "end_actions" and any(each.left for each in allowances):
            return self._is_sure("unused") and self._is_loss_meant(move)
        return self._is_loss_meant(move)

    def _is_loss_meant(self, move: Move) -> bool:
        trial = insight.Trial(self._chronicle.game, move)
        if move.seat is None or not trial.loses:
            return not self._partner.objects_to(move) or self._is_sure("objects")
        self._screen.show(Group(*self._view.losses(trial)))
        return self._is_sure("loses")

    def _is_sure(self, doubt: str) -> bool:
        self._stale = True
        self._screen.show(Text(self._say(f"sure.{doubt}"), "bold yellow"))
        self._screen.show(self._say("sure.choices"))
        return folded(self._screen.ask()) in self._say("sure.yes").split()

    def _play_named(self, move: Move) -> None:
        """A move given by its text or by a hint. In a pipe, a question would eat the next line."""
        if not self._screen.is_live or self._is_loss_meant(move):
            self._make(move)

    def _make(self, move: Move) -> None:
        """The people's choice. Before it lets play go on, the computer may play something."""
        partner, closes = self._partner, move.verb in insight.CLOSING
        if self._coaching.doubts(move) and not self._is_sure("better"):
            return
        if move.seat in partner.seats:
            if move.verb == "end_actions":
                self._passed_at = len(self._chronicle.entries) + 1
            self._play(move)
        elif closes and partner.could_step_in and (step := self._computers_step()):
            self._offer(step)
        else:
            self._play(move)

    def _play(self, *moves: Move | str) -> None:
        entries = self._chronicle.entries
        before = len(entries)
        with self._saving():
            for move in moves:
                self._chronicle.play(move)
            while going_on := self._partner.unasked():
                self._chronicle.play(going_on)
        made = [entry["text"] for entry in entries[before:]]
        self._advice = self._advice[len(made) :] if self._advice[: len(made)] == made else []
        self._board_is_due |= turns_begun(entries[before:]) > 0
        for line in story.told(self._view, before):
            self._screen.show(line)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with self._keeper.saving():
            yield
        self._opened, self._stale = [], True

    def _undo(self, _: str) -> None:
        moment = self._partner.undo_target()
        if moment is None:
            seen = self._chronicle.earliest_undo()
            self._screen.show(self._say("undo.seen" if seen else "undo.nothing"))
            return
        with self._saving():
            first = self._chronicle.undo(moment)[0]
        self._advice, self._passed_at = [], None
        view = self._view
        again = next((move for move in view.game.moves() if move.text == first["text"]), None)
        told = view.label(again) if again else view.move(first["verb"], first["fields"])
        self._screen.show(self._say("undo.done", move=told))

    def _hint(self, asked: str) -> None:
        self._advice = self._coaching.hint(asked)

    def _check(self, asked: str) -> None:
        choice = next(filter(None, map(self._numbered, asked.split())), None)
        if choice and len(choice.moves) > 1:
            self._screen.show(self._say("check.list"))
        else:
            self._coaching.check(asked, choice.moves[0] if choice else None)

    def _follow_hint(self, _: str) -> None:
        moves = {move.text: move for move in self._view.open_moves}
        if self._advice and self._advice[0] in moves:
            self._play_named(moves[self._advice[0]])
        else:
            self._screen.show(self._say("hint.none"))

    def _log(self, turns: str) -> None:
        for line in story.log(self._view, int(turns) if turns.isdecimal() else 1):
            self._screen.show(line)

    def _set_stop(self, word: str) -> None:
        for stop in get_args(Stop):
            if folded(word) in (stop, folded(self._say(f"stop-word.{stop}"))):
                with self._saving():
                    self._chronicle.settings = replace(self._chronicle.settings, stop=stop)
        self._screen.show(self._say(f"stop.{self._chronicle.settings.stop}"))
        self._screen.show(Text(self._say("stop.change"), "dim"))

    def _help(self, subject: str) -> None:
        if choice := self._numbered(subject):
            self._screen.show(explain(self._view, choice.moves[0]))
        elif subject:
            self._screen.show(look_up(self._view, subject))
        else:
            self._screen.show(commands(self._view, self._commands))

    def _quit(self, _: str) -> None:
        raise EOFError
