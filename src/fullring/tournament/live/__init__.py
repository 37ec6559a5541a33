"""A tournament with real cards and chips (L13): staff say what happened, and the same director does the rest."""
