"""Pages link to each other's files, which works on a code host. This makes it work in Sphinx."""

import posixpath
import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

logger = logging.getLogger(__name__)


def link_pages(app: Sphinx, tree: nodes.document) -> None:
    here = app.env.docname
    for link in list(tree.findall(nodes.reference)):
        found = re.fullmatch(r"(?:([\w./-]+)\.(?:rst|ipynb))?(#.+)?", link.get("refuri", "?"))
        if not found:
            continue
        name, anchor = found[1] or posixpath.basename(here), found[2] or ""
        page = posixpath.normpath(posixpath.join(posixpath.dirname(here), name))
        if page in app.env.found_docs:
            link["refuri"] = app.builder.get_relative_uri(here, page) + anchor
            link["internal"] = True
            if anchor:
                link["anchor"] = page, anchor[1:]
        else:
            logger.warning("there is no page %s", found[0], location=link)


def check_anchors(app: Sphinx, tree: nodes.document, here: str) -> None:
    for link in tree.findall(nodes.reference):
        if "anchor" in link:
            page, anchor = link["anchor"]
            elements = app.env.get_doctree(page).findall(nodes.Element)
            if not any(anchor in element["ids"] for element in elements):
                logger.warning("%s has no section #%s", page, anchor, location=link)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", link_pages)
    app.connect("doctree-resolved", check_anchors)
