"""Landyland's dice, paths and house rules in plain words, made from the definition that the referee plays."""

from generator.definitions.values import CARD_SIZES
from generator.files.tree import Text
from generator.games.dice import faces_in_words
from generator.games.landyland.definition import COLOURS, LAND_OF, ColourName, LandylandDefinition
from generator.games.landyland.example import example_path
from generator.games.sections import named

_FEWER_PLAYERS = 4
_STANDARD_DICE = 3, [1, 2, 3, 4]


def land_of(definition: LandylandDefinition, colour: ColourName) -> str:
    return named(definition.lands[LAND_OF[colour]], bold=False)


def colour_name(definition: LandylandDefinition, colour: ColourName, is_grey: bool) -> str | None:
    """None if the spaces are not printed in that colour."""
    return (
        definition.say(f"landyland.colour.{colour}") if definition.has_standard_colour(colour) and not is_grey else None
    )


def path_name(definition: LandylandDefinition, colour: ColourName, is_grey: bool) -> str:
    """By its colour where that can be seen, and otherwise by the land at its Start."""
    return colour_name(definition, colour, is_grey) or land_of(definition, colour)


def mat_text(definition: LandylandDefinition) -> Text:
    """The bank mat's turn in brief, a step to a line. The definition's own words come before ours."""
    say, bank = definition.say, definition.bank
    steps = [
        say("landyland.mat.move", count=definition.rules.dice),
        say("landyland.mat.duel", start=definition.board.start),
        say("landyland.mat.draw"),
    ]
    lines = [bank.text.strip()] if bank.text else steps
    if definition.rules.zapping:
        lines.append(bank.zapping or say("landyland.mat.zap"))
    return Text("\n".join(lines), bank.text.place if bank.text else definition.place("bank"))


def booklet_fields(definition: LandylandDefinition, is_grey: bool) -> dict[str, str]:
    """What the booklet writes in braces, and what tells it which passages this game needs."""
    say, rules, path = definition.say, definition.rules, example_path(definition)
    worth = definition.paths[path].count
    worths = (
        say("landyland.worth", land=land_of(definition, colour), worth=worth(colour))
        for colour in sorted(COLOURS, key=worth, reverse=True)
    )
    dice, faces = rules.dice, rules.die
    paths, needs_all = len(definition.paths_in_play), rules.stones_to_win == rules.stones
    fields: dict[str, object] = {
        **{name: named(land, bold=False) for name, land in definition.lands.items()},
        "start": definition.board.start,
        "finish": definition.board.finish,
        "example_path": path_name(definition, path, is_grey),
        "example_worths": say.join(worths, "comma"),
        "paths": paths,
        "paths_wind": say("landyland.paths", count=paths),
        "needs_every_stone": needs_all,
        "goal": say(
            "landyland.goal/all" if needs_all else "landyland.goal", wanted=rules.stones_to_win, count=rules.stones
        ),
        "own_stones": say("landyland.own-stones", count=rules.stones),
        "pile": say("landyland.pile", count=rules.lands_per_player),
        "the_dice": say("landyland.dice", count=dice),
        "number_of_dice": say("landyland.number-of-dice", count=dice),
        "die": faces_in_words(say, faces),
        "die_sides": len(faces),
        "has_unusual_dice": (dice, sorted(faces)) != _STANDARD_DICE,
    }
    return {name: str(value) for name, value in fields.items()}


def ways_to_print_fewer_lands(
    definition: LandylandDefinition, players: int, components: list[str]
) -> list[tuple[str, str]]:
    """Ways to print fewer sheets of lands, each with the options of `build` that take it."""
    say = definition.say
    ways = []
    if others := [name for name in components if name != "lands"]:
        ways.append((say("landyland.saver.bought"), f"--only {','.join(others)}"))
    if min(definition.land_cards.size) > min(CARD_SIZES["mini"]):
        ways.append((say("landyland.saver.smaller"), "--set land_cards.size=mini"))
    if (fewer := min(players - 1, _FEWER_PLAYERS)) >= definition.fewest_players:
        ways.append((say("landyland.saver.fewer", count=fewer), f"--players {fewer}"))
    return ways
