"""A live table: the waiting room, the play and the end of the match."""
