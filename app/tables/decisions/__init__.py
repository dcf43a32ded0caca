"""Pure functions from a table's state to the events that should follow. Each raises `Refusal` to say no."""
