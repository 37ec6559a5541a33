"""The house games' mathematics. `edges` is plain Python; the rest loads NumPy, so import it only when it is needed."""
