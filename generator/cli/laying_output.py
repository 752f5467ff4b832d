"""Trial layings in the terminal."""

from typing import TYPE_CHECKING

from generator.cli.messages import say
from generator.cli.play_output import printable, say_differences, say_table, say_wrapped
from generator.makeup.odds import percent
from generator.problems.wording import counted

if TYPE_CHECKING:
    from generator.lab.laying.comparing import LaidVariants
    from generator.lab.laying.results import LaidGame

_MOST_DESIGNS = 20


def say_layings(laid: "LaidGame") -> None:
    say(printable(f"{laid.game.loaded.name}: {counted(len(laid.numbers), 'trial laying')}, seed {laid.seed}"))
    for name, each in laid.decks.items():
        say()
        say_wrapped(f"{name}, {counted(each.deck.size, 'tile')}. {each.finding()}")
        if hardest := each.hardest[:_MOST_DESIGNS]:
            rows = [[one, each.deck.copies[one], each.designs[one].text, each.designs[one].span] for one in hardest]
            say()
            say_table(["Design", "Copies", "Set aside a laying", "95% interval"], rows, numbers=(1, 2))
        if others := each.on_others(_MOST_DESIGNS):
            say_wrapped(others, "  ")


def say_laid_variants(variants: "LaidVariants") -> None:
    say(f"{counted(len(variants.first.numbers), 'trial laying')} of each, seed {variants.first.seed}\n")
    for change in variants.all_changes:
        say_wrapped(change.verdict)
    rows = [
        [name, each.deck.size, percent(each.with_set_aside), each.span, each.mean.text, ", ".join(each.hardest[:2])]
        for name, each in variants.decks.items()
    ]
    say()
    head = ["Game", "Tiles", "With a tile set aside", "95% interval", "Tiles a laying", "Most often"]
    say_table(head, rows, numbers=(1, 2, 4))
    for change in variants.all_changes:
        say_differences(change.baseline, change.variant, change.differences)
