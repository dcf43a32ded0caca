"""The server: adapters for the games, tables, storage and the web."""
