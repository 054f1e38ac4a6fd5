"""The few words that go with a result or a trace."""

from .._model.languages import Language
from .._solving.search import Verdict
from .._solving.trace import Trace


def summary_of(verdict: Verdict, language: Language = "en") -> str:
    """The verdict, and for a trace a second line that counts the techniques."""
    if not isinstance(verdict, Trace) or len(verdict) == 0:
        return verdict.verdict_in(language)
    return f"{verdict.verdict_in(language)}\n{verdict.counts_in(language)}"
