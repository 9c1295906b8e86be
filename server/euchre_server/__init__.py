"""The Euchre server."""
