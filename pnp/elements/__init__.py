"""The kinds of element that a template is made of, each in one file with its keys, measuring and painting."""
