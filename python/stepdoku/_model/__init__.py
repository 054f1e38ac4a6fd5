"""Layouts, grids and steps."""
