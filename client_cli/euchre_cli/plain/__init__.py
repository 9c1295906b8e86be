"""Plain mode: lines out and lines in, for screen readers, pipes and simple terminals."""
