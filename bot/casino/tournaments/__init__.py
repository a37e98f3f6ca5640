"""Tournaments, from the start to the prizes."""
