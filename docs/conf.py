"""Sphinx's settings. `make docs` builds the manual and runs its notebooks."""

import sys
from pathlib import Path

import stepdoku

sys.path.append(str(Path(__file__).with_name("extensions")))

project = "stepdoku"
release = stepdoku.__version__
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
extensions += ["page_links", "python_reference", "technique_pictures"]
exclude_patterns = ["**/.ipynb_checkpoints"]
html_static_path = ["static"]
html_show_copyright = False
html_theme_options = {"page_width": "1120px", "description": "Sudoku, step by step"}
html_sidebars = {"**": ["about.html", "searchfield.html", "navigation.html"]}

# Docstrings put code between single backquotes, and say in words what an argument may be.
default_role = "literal"
autodoc_typehints = "none"
autodoc_default_options = {"members": True, "inherited-members": "tuple, BaseException, Sequence"}
add_module_names = False
toc_object_entries = False
napoleon_attr_annotations = False
smartquotes_action = "D"  # dashes only, so that a quoted option can be copied into code

nb_execution_mode = "force"
nb_execution_raise_on_error = True
nb_execution_show_tb = True
nb_execution_timeout = 120
# A widget needs a kernel, so the manual shows its still picture, and loads nothing from elsewhere.
nb_mime_priority_overrides = [("html", "application/vnd.jupyter.widget-view+json", None)]
nb_ipywidgets_js: dict[str, dict[str, str]] = {}
