"""The `rules` section of a Landyland definition."""

from typing import Annotated

from pydantic import Field

from generator.definitions.values import Model, whole
from generator.games.dice import Faces, numbered

STANDARD_DICE, MOST_DICE = 3, 4
STANDARD_DIE = numbered(4)


class HouseRules(Model):
    """Landyland's house rules."""

    stones: Annotated[int, whole(1, 50)] = Field(5, description="Stones for each player.")
    stones_to_win: Annotated[int, whole(1, 50)] = Field(
        3, description="Stones on the Finish that win; at most `stones`."
    )
    lands_per_player: Annotated[int, whole(0, 100)] = Field(5, description="Cards of each land for each player.")
    exact_finish: bool = Field(True, description="false: a move that overshoots reaches the Finish.")
    zapping: bool = Field(True, description="false: there is no zapping.")
    starting_lands: bool = Field(
        False, description="true: later seats begin with land cards, which makes up for the first seat's edge."
    )
    dice: Annotated[int, whole(1, MOST_DICE)] = Field(STANDARD_DICE, description="How many dice a turn rolls.")
    die: Faces = Field(STANDARD_DIE, description="The faces of each die: a list, or such as d6.")
    opening_hand: Annotated[int, whole(0, 100)] = Field(
        0, description="Cards of each land that every player starts with; at most `lands_per_player`."
    )
    finish_round: bool = Field(
        False, description="true: the last round is played out, and the most stones on the Finish win."
    )
