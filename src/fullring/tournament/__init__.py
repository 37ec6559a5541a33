"""Tournaments: a director, and the tables that deal at its word."""
