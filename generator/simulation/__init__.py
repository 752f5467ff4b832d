"""Private. Many games played by bots: the bots, the workers that run them, and the statistics of what came out."""
