"""The rules of both games. Standard library only: no I/O but reading data, no clock, no global randomness."""
