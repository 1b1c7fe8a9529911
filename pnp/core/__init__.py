"""What every other layer shares: geometry, diagnostics, messages, limits and options."""
