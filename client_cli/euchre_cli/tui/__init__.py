"""The full-screen terminal app. It draws what the server sends and holds no rules."""
