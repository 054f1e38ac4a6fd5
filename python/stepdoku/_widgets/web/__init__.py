"""The JavaScript and CSS that a browser runs, in a notebook or on an exported page."""
