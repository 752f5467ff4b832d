"""Private. The components that any game may have (cards, dice, booklets), and the theme and fonts to draw them with."""
