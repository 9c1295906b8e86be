"""Computer players: a seat's view goes in, an action comes out."""
