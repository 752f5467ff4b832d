"""Dash: roll a die, and move that far or one space. The first to the end of the track wins."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.components.cards.designs import card_designs
from generator.components.dice.nets import dice_component
from generator.definitions.base import CardStyle, Definition
from generator.definitions.values import whole
from generator.engine.rules import Rules
from generator.engine.state import CHANCE, NOBODY, State
from generator.games.game import Game
from generator.games.sections import Die
from generator.layout.pieces import Component, Kind


class DashDefinition(Definition):
    """A very short race."""

    track: Annotated[int, whole(2, 50)] = Field(10, description="The number of spaces.")
    dice: dict[str, Die] = Field({}, description="The dice.")


class Race(State):
    def __init__(self, track, players):
        self.track, self.places, self.roll, self.actor = track, [0] * players, 0, CHANCE

    def legal(self):
        return () if self.actor == NOBODY else range(1, 7) if self.actor == CHANCE else sorted({1, self.roll})

    def apply(self, action):
        if self.actor == CHANCE:
            self.roll, self.actor = action, self.turns % len(self.places)
            return
        self.places[self.actor] += action
        self.turns += 1
        self.winner = self.actor if self.places[self.actor] >= self.track else None
        self.actor = CHANCE if self.winner is None else NOBODY


class DashRules(Rules):
    def __init__(self, track):
        self.track = track

    def start(self, players):
        return Race(self.track, players)

    def name(self, state, action):
        return f"{'roll' if state.actor == CHANCE else 'move'} {action}"


class Dash(Game):
    model = DashDefinition
    standard = Path(__file__).with_name("dash.yaml")

    def rulebook(self, definition, players):
        return {"track": 10, "dice": 1}

    def components(self, definition, context, players):
        place, look = definition.place("track"), {"title": definition.name, "colour": "teal"}
        spaces = {str(n): (1, look | {"text": f"Space {n}"}, place) for n in range(1, definition.track + 1)}
        track = Component("track", "Track", Kind.CARD, card_designs(context, CardStyle(), spaces, look, place))
        dice = {name: die.printed((1, 2, 3, 4, 5, 6)) for name, die in definition.dice.items()}
        return [track, dice_component(context, dice)]

    def rules(self, definition):
        return DashRules(definition.track)


GAME = Dash()
