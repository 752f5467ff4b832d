"""Private. The `tilepress` command: one file for each subcommand, each importing its libraries only when it runs."""

from generator.cli.group import main

__all__ = ["main"]
