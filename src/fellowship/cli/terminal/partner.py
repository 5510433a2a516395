"""The computer's seats in the terminal game: whose word is due, and what it would do."""

from fellowship import Move, coach, insight
from fellowship.cli.terminal.view import View
from fellowship.history import Chronicle, turns_begun
from fellowship.table.consent import asking_alike
from fellowship.table.stops import stops_here, unasked


class Partner:
    """It plays all of `chronicle.computers` as one team. There may be none."""

    def __init__(self, view: View) -> None:
        self._chronicle = chronicle = view.chronicle
        self.seats = chronicle.computers
        self.people = [seat for seat in range(chronicle.players) if seat not in self.seats]
        self.plan: coach.Advice | None = None
        self._refused: dict[int, list[str]] = {}  # by turn
        self._given_names = chronicle.names.copy()
        called = view.words.text("partner-name")
        for seat in self.seats:
            numbered = f"{called} {seat + 1}" if len(self.seats) > 1 else called
            chronicle.names[seat] = chronicle.names[seat] or numbered

    def for_a_save(self) -> Chronicle:
        """Without the computer's names, which would stick to whoever next takes its seats."""
        chronicle = self._chronicle.copy()
        chronicle.names = self._given_names
        return chronicle

    @property
    def is_awaited(self) -> bool:
        prompt = insight.prompt(self._chronicle.game)
        return prompt is not None and prompt.seat in self.seats

    @property
    def could_step_in(self) -> bool:
        return any(move.seat in self.seats for move in self._plays())

    @property
    def people_would_step_in(self) -> bool:
        """Whether they could play something before play goes on, and asked to be waited for."""
        could = any(move.seat in self.people for move in self._plays())
        return could and stops_here(self._chronicle.game, self._chronicle.settings.stop)

    def unasked(self) -> Move | None:
        """The move by which play goes on, if nobody is to be asked first."""
        game, stop = self._chronicle.game, self._chronicle.settings.stop
        return None if self.could_step_in else unasked(game, stop)

    def step(self) -> coach.Step | None:
        """The next of its plan, or of a new one if the game has left that. None is a pass."""
        chronicle = self._chronicle
        if not (self.plan and coach.steps_left(self.plan, chronicle.position)):
            terms = self.seats, chronicle.names, self._noes, chronicle.settings.computer_harder
            self.plan = coach.advise(chronicle.position, *terms)
        return next(iter(coach.steps_left(self.plan, chronicle.position)), None)

    def contested(self, step: coach.Step) -> list[str]:
        """The moves that people would refuse with this step. None if it needs no consent."""
        game, moves = self._chronicle.game.copy(manual_chance=True), list[str]()
        for text in step["moves"]:
            move = insight.legal_move(game, text)
            if asked := insight.to_be_asked(game, move).intersection(self.people):
                moves += asking_alike(game, move, asked)
            game.play(move)
        return moves

    def hear_no(self, step: coach.Step) -> None:
        self._noes.extend(self.contested(step))
        self.plan = None

    def objects_to(self, move: Move) -> bool:
        """As in the browser: only to a grave loss, by a move that uses what is its own."""
        chronicle = self._chronicle
        if not self.seats or insight.to_be_asked(chronicle.game, move).isdisjoint(self.seats):
            return False
        return coach.is_ruinous(chronicle.position, [move.text])

    def undo_target(self) -> int | None:
        """The start of a person's last action, for the computer would only redo its own."""
        entries = self._chronicle.entries
        within_reach = range(self._chronicle.earliest_undo(), len(entries))
        theirs = {moment for moment in within_reach if entries[moment]["seat"] not in self.seats}
        moment = max(theirs, default=None)
        while moment and moment - 1 in theirs and not entries[moment]["opens"]:
            moment -= 1
        return moment

    @property
    def _noes(self) -> list[str]:
        return self._refused.setdefault(turns_begun(self._chronicle.entries), [])

    def _plays(self) -> list[Move]:
        return [move for move in self._chronicle.game.moves() if move.verb not in insight.CLOSING]
