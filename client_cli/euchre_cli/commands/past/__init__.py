"""What `replay`, `review`, `export` and `stats` share: finding past matches, and printing them."""
