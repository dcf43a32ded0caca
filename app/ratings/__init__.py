"""Ratings: a pure function of the rated games' results, in order."""
