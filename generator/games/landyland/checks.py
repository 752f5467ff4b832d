"""What makes a Landyland definition unplayable."""

from collections.abc import Iterator

from generator.files import limits
from generator.games.dice import RolledDice, dice_warnings
from generator.games.landyland.definition import COLOURS, LANDS, LandylandDefinition
from generator.games.landyland.play.dice import exact_counts
from generator.games.sections import look_alikes
from generator.problems import Problem, has_errors, setting, warning
from generator.problems.wording import counted, listed


def check(definition: LandylandDefinition) -> Iterator[Problem]:
    faults = list(_paths(definition))
    yield from faults
    if definition.rules.exact_finish and not has_errors(faults):
        yield from _exact_counts(definition)
    yield from _house_rules(definition)
    yield from _supplies(definition)


def _paths(definition: LandylandDefinition) -> Iterator[Problem]:
    for colour in COLOURS:
        if colour not in definition.paths:
            hint = f"add `{colour}: [{colour}, ...]`, or `{colour}: []` to do without it"
            fix = setting("Do without it", "paths", colour, to=[])
            yield Problem(f"the board has no {colour} path", definition.place("paths"), hint, fixes=(fix,))
    if not definition.paths_in_play:
        hint = "keep at least one, as in `red: [red, green, white]`"
        yield Problem("the board has no path at all", definition.place("paths"), hint)
    for colour, path in definition.paths_in_play.items():
        place = definition.place("paths", colour, 0)
        if path[0] != colour:
            hint = f'its first space is its Start, so put "{colour}" first'
            yield Problem(f'the {colour} path begins with "{path[0]}"', place, hint)
        elif len(path) > limits.LANDYLAND_PATH:
            message = f"the {colour} path has {len(path)} spaces, past the limit of {limits.LANDYLAND_PATH}"
            yield Problem(message, place, "shorten it")


def _exact_counts(definition: LandylandDefinition) -> Iterator[Problem]:
    """A die without a 1 cannot make every count that the Finish may ask for (Y7). Only the worst case is reported."""
    rules, counts = definition.rules, exact_counts(definition.rules.die, limits.LANDYLAND_PATH + 1)
    # The pips from each Start to the Finish. From the hand it is one more.
    lengths = {colour: len(path) for colour, path in definition.paths_in_play.items()}
    # A stone is sent to a Start only by a card, and from a space past a Start.
    can_be_sent = rules.lands_per_player > 0 and min(rules.die) <= max(lengths.values())
    dead_paths = [str(colour) for colour, length in lengths.items() if length + 1 not in counts]
    distances = [length + 1 for length in lengths.values()] + (list(lengths.values()) if can_be_sent else [])
    stranded = sorted({whole - gone for whole in distances for gone in counts if gone < whole} - counts)

    place = definition.place("rules", "die")
    throws = f"no rolls of {listed([str(face) for face in sorted(set(rules.die))], 'or')} add up to"
    hint = "put a 1 among the faces of the house rule `die`, or set `exact_finish: false`"
    if dead_paths:
        pips = listed(
            [str(pips) for pips in sorted({lengths[path] + 1 for path in lengths if path in dead_paths})], "or"
        )
        reason, hint = f"{throws} the {pips} steps from the hand", f"{hint}, or change the length of a path"
        if len(dead_paths) < len(lengths):
            paths = listed(dead_paths, "or")
            yield warning(f"a stone that enters the {paths} path cannot reach the Finish: {reason}", place, hint)
        elif can_be_sent and counts.intersection(lengths.values()):
            yield warning(f"only a stone that a rival has sent to a Start can reach the Finish: {reason}", place, hint)
        else:
            yield Problem(f"nobody can win, as no stone can reach the Finish by an exact count: {reason}", place, hint)
    elif stranded:
        steps = listed([str(distance) for distance in stranded], "or", most=5)
        yield warning(f"a stone can be stranded {steps} from the Finish, as {throws} that", place, hint)


def _house_rules(definition: LandylandDefinition) -> Iterator[Problem]:
    rules = definition.rules
    if rules.stones_to_win > rules.stones:
        message = f"stones_to_win is {rules.stones_to_win}, but each player has only {counted(rules.stones, 'stone')}"
        place = definition.place("rules", "stones_to_win")
        yield Problem(message, place, f"set stones_to_win from 1 to {rules.stones}, or raise stones")
    if rules.opening_hand > rules.lands_per_player:
        message = f"opening_hand is {rules.opening_hand}, but the bank has only {rules.lands_per_player}"
        hint = f"set opening_hand to at most {rules.lands_per_player}, or raise lands_per_player"
        yield Problem(f"{message} of each land for each player", definition.place("rules", "opening_hand"), hint)
    if rules.starting_lands and not rules.lands_per_player:
        hint = "raise lands_per_player, or turn starting_lands off"
        yield Problem("starting_lands has no lands to deal", definition.place("rules", "starting_lands"), hint)
    elif rules.starting_lands and rules.opening_hand == rules.lands_per_player:
        message = "starting_lands deals nothing, as the opening hands empty the bank"
        yield warning(
            message, definition.place("rules", "opening_hand"), "lower opening_hand, or raise lands_per_player"
        )


def _supplies(definition: LandylandDefinition) -> Iterator[Problem]:
    rolled = RolledDice("", definition.rules.dice, "the house rule `dice`, as in `rules: {dice: 2}`", "die")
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
