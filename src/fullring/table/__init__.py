"""The only poker table: seats, button and blinds, clocks, and one hand after another."""
