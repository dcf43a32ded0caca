"""The event log and its side tables in SQL, and the bus between nodes."""
