"""Lays a game's tiles many times, on the workers that other games use."""

from generator.components.cards.rows import read_deck
from generator.definitions.tiles import kind_problems
from generator.files.fence import reading_from
from generator.games.loading import LoadedGame
from generator.lab.laying.results import LaidDeck, LaidGame, TileGame
from generator.lab.options import Advance, Progress, RunOptions, no_progress
from generator.lab.saving import claim, save
from generator.lab.seating import without_rules
from generator.makeup.tile_decks import TileDeck, tile_decks
from generator.problems import InputError, fault, has_errors, in_order
from generator.simulation.laying import Layings, lay_batch
from generator.simulation.processes import cores, start_workers
from generator.simulation.workers import Workers

# A batch takes long enough to be worth sending, and not so long that progress seems to stall.
_TILES_A_BATCH = 10_000


def read_tiles(loaded: LoadedGame, players: int | None) -> TileGame:
    definition, seats = loaded.definition, loaded.players(players)
    problems = kind_problems(definition.edges)
    with reading_from(loaded.path.parent):
        # Rows of another shape cannot be tiles.
        rows = {
            name: read_deck(definition, name, problems, seats) for name, deck in definition.decks.items() if deck.sides
        }
    if has_errors(problems):
        raise InputError(*in_order(problems))
    return TileGame(loaded, seats, tile_decks(definition, rows), tuple(in_order(problems)))


def only_tiles(loaded: LoadedGame, options: RunOptions) -> TileGame:
    """For a game that has no rules, and so nothing to try but its tiles."""
    game, usual = read_tiles(loaded, options.players), RunOptions()
    if not game.decks:
        raise without_rules(loaded)
    given = {
        "--bots": tuple(options.bots) != usual.bots,
        "--panel": options.panel,
        "--max-rounds": options.max_rounds != usual.max_rounds,
        "--records": options.records,
    }
    if unwanted := next((option for option, is_given in given.items() if is_given), None):
        raise fault(f"{unwanted} is for games that bots play, and these tiles are laid at random", hint="leave it out")
    return game


def lay_game(game: TileGame, options: RunOptions, workers: Workers, advance: Advance) -> LaidGame:
    decks = {name: _lay_deck(deck, options, workers, advance) for name, deck in game.decks.items()}
    return LaidGame(game, options.seed, options.numbers, decks)


def _lay_deck(deck: TileDeck, options: RunOptions, workers: Workers, advance: Advance) -> LaidDeck:
    numbers, layings = options.numbers, Layings()
    size = max(1, min(_TILES_A_BATCH // deck.size, len(numbers) // workers.count))
    tasks = ((deck.pile, options.seed, numbers[first : first + size]) for first in range(0, len(numbers), size))
    for batch in workers.map(lay_batch, tasks):
        layings.set_aside += batch.set_aside
        layings.by_design.update(batch.by_design)
        advance(len(batch.set_aside))
    return LaidDeck(deck, layings)


def lay_games(games: list[TileGame], options: RunOptions, progress: Progress = no_progress) -> list[LaidGame]:
    """All on the same seeds. A report that could not be written is refused first."""
    if options.report:
        claim(options.report, options.force)
    jobs, total = min(options.jobs or cores(), options.games), options.games * sum(len(game.decks) for game in games)
    with start_workers(jobs, options.cluster) as workers, progress(total) as advance:
        return [lay_game(game, options, workers, advance) for game in games]


def simulate_tiles(loaded: LoadedGame, options: RunOptions, progress: Progress = no_progress) -> LaidGame:
    (laid,) = lay_games([only_tiles(loaded, options)], options, progress)
    if options.report:
        from generator.lab.reports.laying_pages import laying_page

        save(options.report, laying_page(laid))
    return laid
