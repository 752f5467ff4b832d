"""Private. Definitions put to play: records, reports, replays, comparisons and tuning."""
