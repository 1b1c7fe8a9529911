"""The old name of readme.py."""

NOTE = "README.txt"
