"""The live card room: lists, seats, the cage, markers and rulings, over the same hands and cash rules as online."""
