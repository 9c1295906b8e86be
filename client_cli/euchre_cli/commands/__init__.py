"""The `euchre` command: the only part of the client that may import the server."""
