"""The one writer: Frames become a PDF, and a PDF becomes pixels."""
