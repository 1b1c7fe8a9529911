"""Changing a user's file by replacing spans of its text, so that all the rest stays as it was typed."""
