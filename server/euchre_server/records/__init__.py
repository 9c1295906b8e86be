"""Past matches: notation, replay, review and statistics."""
