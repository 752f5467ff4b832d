"""A definition as the tables that play needs: terrains, what each holding of stones allows, and dice (L21 to L24).

Each stone is one bit, so a holding is an int: `held & stone` asks for one, and `held.bit_count()` counts them.
"""

from dataclasses import dataclass
from statistics import fmean

from generator.games.linwood.definition import POWERS, STANDARD_POWERS, LinwoodDefinition, Power
from generator.games.linwood.effects import EFFECTS, Effect
from generator.games.linwood.play.actions import DICE, outcomes
from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import (
    ALL_PIPS,
    CENTRE,
    CLOSED,
    FIRST_TERRAIN,
    NO_SPACE,
    SPACES_PER_TILE,
    START_CENTRE,
    STONE,
    Gait,
)
from generator.games.linwood.tiles import Terrain

NO_STONE = 0


@dataclass(frozen=True, slots=True)
class Abilities:
    """What a holding of stones allows (L18).

    `dice_choices` are the actions of CHOOSE_DICE, and `effects` are those that the stones do not spare it, by kind.
    """

    gait: Gait
    two_dice: bool
    bandit: bool
    tunnels: bool
    may_win: bool
    dice_choices: tuple[int, ...]
    effects: dict[int, Effect]


class Setup:
    """What every game of one definition shares.

    `stones` has each stone's id by its bit, and `terrains` each terrain's id by its kind of space. `givers` has the
    stones that give each power, and `keys` the stone, if any, that eases each terrain. `effects` are by kind of
    space, and `abilities` by holding. `designs` are the tiles of the pool, and `home` the spaces on which one wins.
    """

    def __init__(self, definition: LinwoodDefinition) -> None:
        rules = definition.rules
        self.early, self.robs_mover = rules.stone_landing == "early", rules.bandit_robs_mover
        self.home = range(CENTRE, CENTRE + 1) if rules.home == "centre" else range(SPACES_PER_TILE)
        self.white_die, self.black_die = rules.white_die, rules.black_die
        self.rolls = {action: outcomes(dice, self.white_die, self.black_die) for action, dice in DICE.items()}

        # The standard stones keep their order, so that the order in which a file lists them changes no game.
        ids = [
            name for name in dict.fromkeys([*STANDARD_POWERS, *definition.stones]) if name in definition.stones_in_play
        ]
        bits = {str(name): 1 << index for index, name in enumerate(ids)}
        self.stones = {bit: name for name, bit in bits.items()}
        self.stones_to_win = definition.stones_to_win
        self.givers: dict[Power, int] = {
            power: sum(bits[name] for name in definition.stones_with(power)) for power in POWERS
        }

        terrains = definition.terrains_in_play
        kinds = {str(name): kind for kind, name in enumerate(terrains, FIRST_TERRAIN)}
        self.terrains = {kind: name for name, kind in kinds.items()}
        self.keys = {kinds[eased]: bit for name, bit in bits.items() for eased in definition.terrains_eased_by(name)}
        self.shelters = {kinds[name] for name, terrain in terrains.items() if terrain.safe}
        self.effects = {kinds[name]: EFFECTS[terrain.effect] for name, terrain in terrains.items() if terrain.effect}
        self._spared_by = {kinds[name]: bits.get(terrain.unless or "", NO_STONE) for name, terrain in terrains.items()}

        self._gaits: dict[tuple[int, ...], Gait] = {}
        costs = {kinds[name]: _cost(terrain) for name, terrain in terrains.items()}
        self.abilities = [self._abilities(held, costs) for held in range(2 ** len(bits))]
        self.unhindered = self._gait({})
        closed = [kind for kind, cost in costs.items() if cost == CLOSED]
        self.bandit_gait = self._gait(dict.fromkeys([START_CENTRE, STONE, *closed, *self.shelters], CLOSED))  # L16

        def design(name: str) -> TileDesign:
            tile = definition.tiles[name]
            return TileDesign(name, tile, kinds, bits[tile.stone] if tile.stone else NO_STONE)

        self.start = next(design(name) for name, tile in definition.deck.items() if tile.start)
        self.designs = tuple(design(name) for name, tile in definition.deck.items() if not tile.start)
        self.pool = tuple(index for index, each in enumerate(self.designs) for _ in range(each.count))

    def stones_in(self, held: int) -> list[int]:
        return [stone for stone in self.stones if held & stone]

    def _abilities(self, held: int, terrain_costs: dict[int, int]) -> Abilities:
        two_dice, bandit = bool(held & self.givers["two-dice"]), bool(held & self.givers["bandit"])
        hindrances = {kind: cost for kind, cost in terrain_costs.items() if not held & self.keys.get(kind, NO_STONE)}
        choices = [
            action
            for action, dice in DICE.items()
            if (two_dice or not dice.second_white) and (bandit or not dice.black)
        ]
        return Abilities(
            gait=self._gait(hindrances),
            two_dice=two_dice,
            bandit=bandit,
            tunnels=bool(held & self.givers["tunnels"]),
            may_win=held.bit_count() >= self.stones_to_win,
            dice_choices=tuple(choices),
            effects={kind: effect for kind, effect in self.effects.items() if not held & self._spared_by[kind]},
        )

    def _gait(self, hindrances: dict[int, int]) -> Gait:
        unusual = hindrances | {NO_SPACE: CLOSED}
        costs = tuple(unusual.get(kind, 1) for kind in range(FIRST_TERRAIN + len(self.terrains)))
        if costs not in self._gaits:
            self._gaits[costs] = Gait(costs, usual_loss=round(fmean(self.white_die) / 2 + 1))
        return self._gaits[costs]


def _cost(terrain: Terrain) -> int:
    if terrain.closed:
        return CLOSED
    return ALL_PIPS if terrain.cost == "all" else terrain.cost
