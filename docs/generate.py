"""Writes docs/reference from the commands and the models themselves."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from generator.cli import main
from generator.components.booklets.text_format import Booklet
from generator.components.cards.template import CardTemplate
from generator.components.theme import Theme
from generator.components.words import WordsFile
from generator.files import limits
from generator.games.registry import PACKAGES, game_named
from generator.games.schema import definition_schema, model_schema

FOLDER = Path(__file__).parent / "reference"
_NOTICE = "<!-- Written by docs/generate.py. -->\n"
_COMPLETION = """## Shell completion

Add the line for your shell to its start-up file.

| Shell | Line |
|---|---|
| bash | `eval "$(_TILEPRESS_COMPLETE=bash_source tilepress)"` |
| zsh | `eval "$(_TILEPRESS_COMPLETE=zsh_source tilepress)"` |
| fish | `_TILEPRESS_COMPLETE=fish_source tilepress \\| source` |
"""


def _commands() -> Iterator[str]:
    root = click.Context(main, info_name="tilepress", terminal_width=100, **main.context_settings)
    yield f"# Commands\n\n```text\n{main.get_help(root)}\n```\n"
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        assert command
        yield f"## {name}\n\n```text\n{command.get_help(click.Context(command, root, name))}\n```\n"
    yield _COMPLETION


def _section(described: dict[str, Any]) -> str | None:
    """The name of the model that a key's value is made of."""
    inner = described.get("additionalProperties") or described.get("items") or described
    return inner["$ref"].split("/")[-1] if isinstance(inner, dict) and "$ref" in inner else None


def _tables(model: dict[str, Any], models: dict[str, Any], path: str, known: dict[str, Any]) -> Iterator[str]:
    """A model's keys, but for those `known` already, and then the keys of its sections."""
    own = {key: each for key, each in model["properties"].items() if key not in known}
    rows = ["| Key | Default | Meaning |", "|---|---|---|"]
    for key, each in own.items():
        default = (
            f"`{str(each['default']).lower() if isinstance(each['default'], bool) else each['default']}`"
            if "default" in each
            else ""
        )
        choices = f" One of {', '.join(each['enum'])}." if "enum" in each else ""
        bounds = (
            f" From {each['minimum']:,} to {each['maximum']:,}."
            if each.get("minimum", 0) < each.get("maximum", 0) < limits.PIECES
            else ""
        )
        rows.append(
            f"| `{key}` | {default} | {each['description']}{choices}{bounds} {each.get('$comment', '')}".rstrip() + " |"
        )
    yield f"{model['description']}\n\n" + "\n".join(rows) + "\n"
    for key, each in own.items():
        if section := _section(each):
            inner = f"{path}{key}{'.NAME' * ('additionalProperties' in each)}"
            yield f"### `{inner}`\n"
            yield from _tables(models[section], models, f"{inner}.", {})


def _definition() -> Iterator[str]:
    models = definition_schema()["$defs"]
    common = models["Definition"]
    yield "# Definitions\n\nA bare length is in mm; cm, in and pt work too."
    yield "`tilepress schema` prints all of this as JSON Schema.\n"
    yield "## Any game\n"
    yield from _tables(common, models, "", {})
    for name in PACKAGES:
        if (model := models[game_named(name).model.__name__]) is not common:
            yield f"## `game: {name}`\n"
            if game_named(name).standard:
                yield f"The standard game is [`data/{name}.yaml`](../../data/{name}.yaml).\n"
            yield from _tables(model, models, "", common["properties"])
    yield "## Limits\n\nThe range of a single key is given with that key, above.\n"
    yield "| What | At most |\n|---|---|\n" + "".join(
        f"| {limits.__annotations__[name].__metadata__[0]} | {most:,} |\n"
        for name, most in vars(limits).items()
        if name.isupper() and name != "MEGABYTE"
    )


def _templates() -> Iterator[str]:
    yield "# Templates\n\n`tilepress template` copies out the bundled ones."
    yield "`tilepress schema --of` prints each kind's JSON Schema.\n"
    for title, model in (
        ("Card templates", CardTemplate),
        ("Themes", Theme),
        ("Booklets", Booklet),
        ("Words", WordsFile),
    ):
        schema = model_schema(model)
        yield f"## {title}\n"
        yield from _tables(schema, schema.get("$defs", {}), "", {})


def pages() -> dict[Path, str]:
    parts = {"commands.md": _commands(), "definition.md": _definition(), "templates.md": _templates()}
    return {FOLDER / name: _NOTICE + "\n".join(each) for name, each in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
