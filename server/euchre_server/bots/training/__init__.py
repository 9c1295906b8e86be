"""Self-play: how Expert's network and Hard's bidding weights are made."""
