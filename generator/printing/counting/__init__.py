"""What a game or a built PDF holds, beside what it should hold."""
