"""Games against the house: one table, and a short definition of each game."""
