"""What changes every day: A Forja's daily ranking and the host's own words, and O Vale's daily puzzle."""
