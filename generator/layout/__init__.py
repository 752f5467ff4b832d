"""Private. Pieces onto sheets: grids, hex rows, poster panels, backs and marks."""
