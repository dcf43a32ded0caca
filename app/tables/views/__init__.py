"""All that leaves the server about a table, built by allow-list."""
