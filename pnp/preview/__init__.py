"""`pnp preview`: a page on this machine that redraws the cards when a file is saved. See docs/preview.md."""

DEFAULT_PORT = 8463
