"""What makes a Landyland definition unplayable."""

from collections.abc import Iterator

from generator.definitions.problems import Problem, counted
from generator.games.dice import RolledDice, dice_warnings
from generator.games.landyland.definition import COLOURS, LANDS, LONGEST_PATH, LandylandDefinition
from generator.games.sections import look_alikes


def check(definition: LandylandDefinition) -> Iterator[Problem]:
    yield from _paths(definition)
    rules = definition.rules
    if rules.stones_to_win > rules.stones:
        message = f"stones_to_win is {rules.stones_to_win}, but each player has only {counted(rules.stones, 'stone')}"
        place = definition.place("rules", "stones_to_win")
        yield Problem(message, place, f"set stones_to_win from 1 to {rules.stones}, or raise stones")
    if rules.starting_lands and not rules.lands_per_player:
        hint = "raise lands_per_player, or turn starting_lands off"
        yield Problem("starting_lands has no lands to deal", definition.place("rules", "starting_lands"), hint)
    if rules.opening_hand > rules.lands_per_player:
        message = (
            f"opening_hand is {rules.opening_hand}, but the bank has {rules.lands_per_player} of each land a player"
        )
        hint = f"set opening_hand to at most {rules.lands_per_player}, or raise lands_per_player"
        yield Problem(message, definition.place("rules", "opening_hand"), hint)
    rolled = RolledDice("", rules.dice, "the house rule `dice`, as in `rules: {dice: 2}`", "die")
    yield from dice_warnings(definition, definition.printed_dice, rolled)
    yield from look_alikes(definition, "stones", definition.seats.items())
    yield from look_alikes(definition, "lands", definition.lands.items())
    for land in LANDS:
        if land not in definition.lands:
            hint = f"add `{land}:` with a name, colour and icon, or use `extends: landyland`"
            yield Problem(f'the land "{land}" is missing', definition.place("lands"), hint)
    if len(definition.seats) < definition.players:
        message = (
            f"there are too few stones: {counted(len(definition.seats), 'colour')} for {definition.players} players"
        )
        yield Problem(message, definition.place("stones"), "add colours, or lower `players`")


def _paths(definition: LandylandDefinition) -> Iterator[Problem]:
    for colour in COLOURS:
        if colour not in definition.paths:
            hint = f"add `{colour}: [{colour}, ...]`, or `{colour}: []` to do without it"
            yield Problem(f"the board has no {colour} path", definition.place("paths"), hint)
    if not definition.paths_in_play:
        yield Problem(
            "the board has no path at all", definition.place("paths"), "keep at least one, as in `red: [red]`"
        )
    for colour, path in definition.paths_in_play.items():
        place = definition.place("paths", colour, 0)
        if path[0] != colour:
            hint = f'its first space is its Start, so put "{colour}" first'
            yield Problem(f'the {colour} path begins with "{path[0]}"', place, hint)
        elif len(path) > LONGEST_PATH:
            yield Problem(
                f"the {colour} path has {len(path)} spaces, past the limit of {LONGEST_PATH}", place, "shorten it"
            )
