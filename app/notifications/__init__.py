"""Telling players that it is their turn, and the like, by Web Push."""
