"""Forja do Mestre: cold rules, with coins, a shop between rounds, bosses and six heats of difficulty."""
