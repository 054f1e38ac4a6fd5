"""The base class of the Player and the Editor."""

import uuid
from typing import Any

from .._drawing.style import widget_css

try:
    import anywidget
    import traitlets as traitlets
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "stepdoku's Player and Editor need anywidget: install it with "
        'pip install "stepdoku[notebook]", and restart Jupyter',
        name=missing.name,
    ) from missing


def synced(default: object = None) -> Any:
    """A trait that Python sets and the browser shows."""
    return traitlets.Any(default).tag(sync=True)


class Widget(anywidget.AnyWidget):  # type: ignore[misc]
    _picture_styles = synced(widget_css())
    _id = synced()  # by which the browser finds this widget among the notebook's outputs

    def __init__(self, **traits: Any) -> None:
        model_id = uuid.uuid4().hex
        super().__init__(model_id=model_id, _id=model_id, **traits)

    def _snapshot(self) -> str:
        """The HTML to show where widgets do not run, until the browser saves a newer picture."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle is not None:
            bundle[0].update({"text/plain": repr(self), "text/html": self._snapshot()})
        return bundle
