"""The few words that go with a result or a trace."""

from .. import _core
from .._solving.logic import techniques
from .._solving.search import Verdict
from .._solving.trace import Trace
from .markup import counted


def verdict_of(verdict: Verdict) -> str:
    """The core's sentence for the status, with which a printed result ends."""
    return _core.format_result(*verdict._fields).rpartition("\n")[2]


def summary_of(verdict: Verdict) -> str:
    """The verdict, and for a trace a second line that counts the techniques."""
    if not isinstance(verdict, Trace) or len(verdict) == 0:
        return verdict_of(verdict)
    names = {row.id: row.name for row in techniques()} | {"backtrack": "Backtrack"}
    uses = (f"{names.get(used, used)} ({count:,})" for used, count in verdict.counts.items())
    return f"{verdict_of(verdict)}\n{counted(len(verdict), 'step')}: {', '.join(uses)}."
