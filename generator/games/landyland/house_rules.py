"""The `rules` section of a Landyland definition."""

from typing import Annotated

from pydantic import Field

from generator.definitions.values import Model, whole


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
