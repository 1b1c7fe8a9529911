"""Cards on their way in from an online sheet, and a whole game on its way out to other people."""
