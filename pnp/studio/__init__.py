"""`pnp studio`: the preview's page, with editing. See docs/studio.md."""
