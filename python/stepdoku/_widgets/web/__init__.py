"""The player and the editor as a browser runs them, in a notebook or on a page of their own."""
