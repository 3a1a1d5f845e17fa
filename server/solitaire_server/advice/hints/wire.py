"""From a suggestion to the protocol's `Hint`, and back."""

from solitaire_protocol.advice import Hint, SuggestedMove
from solitaire_protocol.text import Sentence
from solitaire_server.advice.hints.suggestion import Suggestion
from solitaire_server.text import text


def as_hint(suggestion: Suggestion) -> Hint:
    why = Sentence.of(suggestion.reason)
    if suggestion.step is None:
        return Hint(kind="draw", reason=why, key=why.key, params=why.params)
    card, source, target = suggestion.step
    move = SuggestedMove(card=card, source=source, target=target)
    return Hint(kind="move", move=move, reason=why, key=why.key, params=why.params)


def no_hint(key: str) -> Hint:
    return Hint(kind="nothing", reason=text(key), key=key)


def as_suggestion(hint: Hint) -> Suggestion | None:
    if hint.kind == "nothing":
        return None
    step = (hint.move.card, hint.move.source, hint.move.target) if hint.move else None
    return Suggestion(step, Sentence(hint.reason, hint.key, hint.params))
