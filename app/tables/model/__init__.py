"""What a table is: its commands, its events, and the state that the events build."""
