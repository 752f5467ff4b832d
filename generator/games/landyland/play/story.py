"""A Landyland turn in words."""

from collections.abc import Iterator, Sequence

from generator.games.landyland.definition import COLOURS, LANDS, LandylandDefinition
from generator.games.landyland.play.actions import DEFEND, DUEL, MOVE, NO_CARD, PASS, ROLL, SEND, ZAP, cards_of
from generator.games.landyland.play.metrics import deciding_count
from generator.games.landyland.play.spaces import FINISH, HAND, NUMBER, path_of
from generator.games.landyland.play.state import LandylandState
from generator.problems.wording import counted, listed


def tell(definition: LandylandDefinition, before: LandylandState, actions: Sequence[int]) -> str:
    return _Teller(definition).turn(before, actions)


def _place(space: int) -> str:
    return "the Finish" if space == FINISH else f"{COLOURS[path_of(space)]} {NUMBER[space]}"


class _Teller:
    def __init__(self, definition: LandylandDefinition) -> None:
        self.names = [stone.name for stone in definition.seats.values()]
        self.lands = [definition.lands[land].name for land in LANDS]

    def turn(self, before: LandylandState, actions: Sequence[int]) -> str:
        state, mover = before, self.names[before.mover]
        roll, moves, sentences = "", [], []
        for action in actions:
            after = state.copy()
            after.apply(action)
            if state.phase == ROLL:
                roll = ", ".join(map(str, state.board.faces_rolled(action)))
            elif state.phase == MOVE:
                move = state.board.move(action)
                end = _place(move.end)
                moves.append(f"enters on {end}" if move.stone == HAND else f"moves {_place(move.stone)} to {end}")
            sentences += [*self._what_happens(state, action, after), *self._draw(state, action, after)]
            state = after
        opening = f"{mover} rolls {roll}"
        if moves:
            opening += f", then {listed(moves)}"
        elif state.phase != MOVE:  # A turn may be told while it is still going on.
            opening += ", and cannot move"
        if state.finish_round and before.first_home is None and state.first_home is not None:
            sentences.append(f"{mover} has enough stones on the Finish, so this round is the last.")
        if state.winner is not None:
            sentences.append(self._win(state, state.winner))
        return " ".join([f"{opening}.", *sentences])

    def _what_happens(self, state: LandylandState, action: int, after: LandylandState) -> Iterator[str]:
        names, phase, mover = self.names, state.phase, state.mover
        if phase == MOVE:
            entered = 1 if state.board.move(action).stone == HAND else 0
            if after.stones[mover].count(HAND) > state.stones[mover].count(HAND) - entered:
                yield f"{names[mover]}'s stones meet, and only one stays."
        elif phase == DUEL:
            ours, theirs = (self._card(state, card) for card in cards_of(action))
            defender = names[state.holder[state.space]]
            yield f"Duel on {_place(state.space)}: {names[mover]} plays {ours} and {defender} {theirs}."
            if after.phase == SEND:
                yield f"{names[after.actor]} wins the duel."
            else:
                yield "It is a tie, and both stones go back to hand."
        elif phase == SEND:
            yield f"{names[state.beaten]} is sent to the {COLOURS[action]} Start."
        elif phase == ZAP and action != PASS:
            yield f"{names[mover]} zaps {names[state.holder[action]]} on {_place(action)}."
        elif phase == DEFEND and action != PASS:
            yield f"{names[state.actor]} defends."

    def _card(self, state: LandylandState, card: int) -> str:
        if card == NO_CARD:
            return "no card"
        return f"{self.lands[card]} (worth {state.board.worth[path_of(state.space)][card]})"

    def _draw(self, state: LandylandState, action: int, after: LandylandState) -> Iterator[str]:
        kept = state.cards[state.mover][:]
        if state.phase == DUEL and (played := cards_of(action)[0]) != NO_CARD:
            kept[played] -= 1
        drawn: list[str] = []
        for land, had, has in zip(self.lands, kept, after.cards[state.mover], strict=True):
            drawn += [land for _ in range(has - had)]
        if drawn:
            yield f"{self.names[state.mover]} draws {listed(drawn)}."

    def _win(self, state: LandylandState, winner: int) -> str:
        if not state.finish_round:
            return f"{self.names[winner]} wins."
        *_, second, first = sorted(state.ranks())
        wins = f"The round is over, and {self.names[winner]} wins with {counted(first.finished, 'stone')} on the Finish"
        rival = self.names[second.seat]
        return {
            "finished": f"{wins}.",
            "spaces": f"{wins}: {rival} has as many, but the other spaces total {first.spaces} to {second.spaces}.",
            "cards": f"{wins}: {rival} is level on spaces too, but the cards are {first.cards} to {second.cards}.",
            "seat": f"{wins}: {rival} is level in everything, and the later seat takes a tie.",
        }[deciding_count(state)]
