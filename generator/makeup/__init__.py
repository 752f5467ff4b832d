"""What a game is made of, from the rows that it prints: counts, copies by value, odds, and the rules about them."""
