"""Past matches: the list, a replay with its review, and a player's records."""
