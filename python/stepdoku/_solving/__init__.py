"""Solving one puzzle: by search, by logic, or in a game. Rating is a solve by logic too."""
