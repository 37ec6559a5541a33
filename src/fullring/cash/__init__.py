"""The cash game: a table whose stacks come from wallets and go back to them."""
