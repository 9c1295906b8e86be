"""One true sentence on why an action is good, from the seat's view alone."""

from euchre_protocol.actions import Action
from euchre_protocol.views import Decision


def reason_for(decision: Decision, action: Action) -> str:
    if len(decision.match.legal) == 1:
        return "It is your only legal move."
    return "It looks best from what you can see."
