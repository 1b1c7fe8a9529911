"""Layout: a tree of elements becomes a layout tree, which is painted as a Frame and checked."""
