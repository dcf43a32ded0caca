"""Running totals of finished games, for profiles and groups. They can always be rebuilt from the results."""
