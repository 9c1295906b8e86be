"""Pictures made of character cells: cards, seats and the table. Nothing here is a widget."""
