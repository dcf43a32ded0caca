"""One small adapter for each game, between its engine and the tables. `interface` says what an adapter is."""
