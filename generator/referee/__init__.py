"""Private. What any game's rules must offer, and what is built on that: records, bots, simulation and statistics."""
