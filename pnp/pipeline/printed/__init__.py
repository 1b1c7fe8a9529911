"""What is on paper: the record that `pnp printed` keeps, and how the game differs from it."""
