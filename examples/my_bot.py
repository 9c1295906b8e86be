import json
import sys


def choose(match):
    """Call with three of a suit, never alone. Play high, discard low."""
    legal, cards = match["legal"], match["hand"]["cards"]
    for action in legal:
        if action["type"] == "call" and not action["alone"]:
            held = sum(card[1] == action["suit"] for card in cards)
            if held >= 3:
                return action
    # Cards are listed from the best down, and a pass comes before the calls.
    return legal[-1] if match["hand"]["phase"] == "discard" else legal[0]


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(choose(json.loads(line)["match"])), flush=True)
