"""Many puzzles at once: as arrays, on threads, or on a Dask cluster."""
