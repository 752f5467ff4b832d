"""Things that are folded from paper: dice and boxes."""
