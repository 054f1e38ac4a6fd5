"""A catalogue with no letters of its own, so any letter that is shown came from elsewhere."""

import re

import stepdoku as sd


def without_letters(pattern):
    """Every letter of the pattern's own words becomes a star, in its choices too."""

    def hide(match):
        name, bar, forms = match[0].partition("|")
        return name + bar + re.sub("[A-Za-z]", "*", forms) if match[0][0] == "{" else "*"

    return re.sub(r"\{[^{}]*\}|[A-Za-z]", hide, pattern)


STARS = {key: without_letters(pattern) for key, pattern in sd.catalogue("en").items()}
