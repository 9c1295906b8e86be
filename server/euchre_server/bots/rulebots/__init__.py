"""Easy, Normal and Hard: rules of thumb in plain Python."""
