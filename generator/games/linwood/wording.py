"""Linwood's powers, terrains, dice and house rules in plain words, made from the definition that the referee plays."""

from generator.drawing.text.markup import escape
from generator.files.tree import Text, lookup
from generator.games.dice import faces_in_words, numbered
from generator.games.linwood.definition import POWERS, LinwoodDefinition
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.tiles import Terrain
from generator.games.sections import named


def ability(definition: LinwoodDefinition, stone: str) -> Text:
    """What a stone's holder may do: the user's own words, or else its powers and the terrains that name it (L22)."""
    card, say = definition.stones[stone], definition.say
    if card.ability:
        return card.ability
    eased = definition.terrains_eased_by(stone).values()
    sentences = [
        say(f"linwood.power.{power}", bandit=definition.bandit.name)
        for power in card.powers
        if power != "tunnels" or has_tunnels(definition)
    ]
    if opened := [named(terrain) for terrain in eased if terrain.closed]:
        sentences.append(say("linwood.power.enter", terrains=say.join(opened)))
    if hurried := [named(terrain) for terrain in eased if not terrain.closed]:
        sentences.append(say("linwood.power.hurry", terrains=say.join(hurried)))
    if spared := [named(terrain) for terrain in effects_spared_by(definition, stone).values()]:
        sentences.append(say("linwood.power.spared", terrains=say.join(spared)))
    return Text(" ".join(sentences) or say("linwood.power.none"), definition.place("stones", stone))


def effects_spared_by(definition: LinwoodDefinition, stone: str) -> dict[str, Terrain]:
    """The terrains in play whose effect befalls all but the holder of a stone."""
    terrains = definition.terrains_in_play.items()
    return {name: kind for name, kind in terrains if kind.unless == stone and kind.effect and not kind.closed}


def has_tunnels(definition: LinwoodDefinition) -> bool:
    """Whether a jump is possible, which takes two."""
    return sum(tile.count for tile in definition.deck.values() if tile.tunnel) >= 2


def terrain_rule(definition: LinwoodDefinition, name: str) -> str:
    """What a terrain does (L21, L24). The cost and effect of a closed one never apply, as its stone lifts all."""
    terrain, say = definition.terrains[name], definition.say
    stone = definition.stones_in_play.get(terrain.unless or "")
    sentences = []
    if terrain.closed:
        opened = stone and say("linwood.terrain.closed-unless", stone=named(stone))
        sentences.append(opened or say("linwood.terrain.closed"))
    elif terrain.cost != 1:
        cost = terrain.cost
        sentences.append(say("linwood.terrain.cost-all") if cost == "all" else say("linwood.terrain.cost", count=cost))
        if stone:
            sentences.append(say("linwood.terrain.cost-unless", stone=named(stone)))
    if terrain.effect and not terrain.closed:
        effect = EFFECTS[terrain.effect]
        rule = say(f"linwood.effect.{effect.name}", terrain=terrain.name.strip())
        sentences.append(say("linwood.effect", mark=f"(icon:{effect.icon})", rule=rule))
        if stone:
            sentences.append(say("linwood.effect-unless", stone=named(stone)))
    if (terrain.closed or terrain.safe) and definition.stones_with("bandit"):
        sentences.append(say("linwood.terrain.safe", bandit=definition.bandit.name))
    if terrain.text:
        sentences.append(terrain.text)
    return " ".join(sentences) or say("linwood.terrain.scenery")


def terrain_reminders(definition: LinwoodDefinition) -> list[str]:
    """A line for each terrain that has a rule, unless a stone's ability tells it by opening it."""
    say, lines = definition.say, []
    for name, terrain in definition.terrains_in_play.items():
        rule = terrain_rule(definition, name)
        is_opened = terrain.closed and terrain.unless in definition.stones_in_play
        if not is_opened and rule != say("linwood.terrain.scenery"):
            lines.append(say("linwood.terrain.reminder", terrain=named(terrain), rule=rule))
    return lines


def goal(definition: LinwoodDefinition) -> str:
    """The stones to bring home: `all four stones`, `any 3 stones`."""
    wanted = definition.stones_to_win
    return definition.say(f"linwood.goal.{'all' if wanted == len(definition.stones_in_play) else 'some'}", count=wanted)


def unusual_dice(definition: LinwoodDefinition) -> list[str]:
    """A sentence for each die in play that is not the ordinary one (L23)."""
    say, rules = definition.say, definition.rules
    dice = {"white": rules.white_die} | ({"black": rules.black_die} if definition.dice_rolled("black") else {})
    return [
        say(f"linwood.note.{kind}-die", faces=faces_in_words(say, faces))
        for kind, faces in dice.items()
        if tuple(sorted(faces)) != numbered(6)
    ]


def reminders(definition: LinwoodDefinition) -> list[str]:
    """The reminder cards' lines for the house rules in force. The definition's own `notes` come before ours."""
    say, rules = definition.say, definition.rules
    notes = {
        "stone_landing": say(f"linwood.note.{rules.stone_landing}"),
        "home": say(f"linwood.note.{rules.home}", goal=goal(definition)),
    }
    if definition.stones_with("bandit"):
        key = "robs-mover" if rules.bandit_robs_mover else "spares-mover"
        notes["bandit_robs_mover"] = say(f"linwood.note.{key}", bandit=definition.bandit.name)
    for rule, value in rules:
        wordings = lookup(definition.reminder_cards.notes, rule) or {}
        if (own := lookup(wordings, str(value))) is not None:
            notes[rule] = own
    return [*filter(None, notes.values()), *unusual_dice(definition)]


def tile_name(definition: LinwoodDefinition, name: str) -> str:
    """Its own name, its stone's, or else its id as words."""
    tile = definition.tiles[name]
    if tile.title:
        return tile.title
    if tile.stone:
        return definition.stones[tile.stone].name
    words = name.replace("-", " ").replace("_", " ")
    return escape(words[:1].upper() + words[1:])


def piece_names(definition: LinwoodDefinition) -> dict[str, dict[str, str]]:
    say = definition.say
    return {
        "tiles": {name: tile_name(definition, name) for name in definition.tiles},
        "stone-cards": {name: stone.name for name, stone in definition.stones.items()},
        "reminder-cards": {"abilities": definition.reminder_cards.title},
        "pawns": {name: pawn.name for name, pawn in {**definition.pawns, "bandit": definition.bandit}.items()},
        "dice": {"white": say("linwood.die.white"), "black": say("linwood.die.black")},
    }


def booklet_fields(definition: LinwoodDefinition) -> dict[str, str]:
    """What the booklet writes in braces, and what tells it which sections this game needs."""
    say, rules, stones = definition.say, definition.rules, definition.stones
    terrains = definition.terrains_in_play.values()
    fields: dict[str, object] = {
        "bandit": definition.bandit.name,
        "stones": say("linwood.stones", count=len(definition.stones_in_play)),
        "goal": goal(definition),
        "stones_to_win": definition.stones_to_win,
        "needs_every_stone": definition.stones_to_win == len(definition.stones_in_play),
        "white_die": faces_in_words(say, rules.white_die),
        "black_die": faces_in_words(say, rules.black_die),
        "unusual_dice": " ".join(unusual_dice(definition)),
        "has_unusual_dice": bool(unusual_dice(definition)),
        "has_closed_terrain": any(terrain.closed for terrain in terrains),
        "has_slow_terrain": any(terrain.cost != 1 and not terrain.closed for terrain in terrains),
        "has_safe_terrain": any(terrain.closed or terrain.safe for terrain in terrains),
        "closed_terrains": say.join((named(terrain) for terrain in terrains if terrain.closed), "or"),
        "safe_terrains": say.join((named(terrain) for terrain in terrains if terrain.closed or terrain.safe), "or"),
    }
    effects = {terrain.effect for terrain in terrains if terrain.effect and not terrain.closed}
    fields |= {"has_effects": bool(effects)} | {f"has_{name}": name in effects for name in EFFECTS}
    for power in POWERS:
        holders = definition.stones_with(power)
        fields[f"has_{power}"] = bool(holders) and (power != "tunnels" or has_tunnels(definition))
        fields[f"{power}_stones"] = say.join((named(stones[name]) for name in holders), "or")
    for name, stone in stones.items():
        fields |= {f"{name}_stone": named(stone), f"{name}_ability": ability(definition, name)}
    return {name: str(value) for name, value in fields.items()}
