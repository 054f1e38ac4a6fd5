"""The Player and the Editor. Their JavaScript and CSS are in web/.

Only the widget classes need anywidget, so `Trace.to_html` works without the notebook extra.
"""
