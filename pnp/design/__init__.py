"""Templates that are written for a deck, from a study of its columns: `auto` and the gallery."""
