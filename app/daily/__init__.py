"""What the server does for A Forja played alone: the groups' daily ranking, and the host's own words."""
