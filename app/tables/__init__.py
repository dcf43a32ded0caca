"""What all games share: seats, the command loop, clocks and bots. Nothing here names a game."""
