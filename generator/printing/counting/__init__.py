"""What a game or a built PDF holds, compared with what it should hold."""
