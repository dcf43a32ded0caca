"""The JSON API. docs/programming/ describes it."""
