import msgspec
import pytest

from euchre_cli.narration import narrate
from euchre_protocol.rules import Rules
from tests.support.terminal import random_match, state_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

NARRATE = """async (text) => {
  const { narrate } = await import("/static/js/table/narration.js");
  const states = JSON.parse(text);
  const lines = states.flatMap((state, at) => narrate(states[at - 1] ?? null, state));
  return lines.map((line) => line.replaceAll("\\ufe0e", ""));
}"""


async def test_the_browser_tells_a_match_in_the_terminals_words(ada):
    await ada.open()
    rules = Rules(benny=True, defend_alone=True, hands=12)
    for seed, you in enumerate([0, 2, None]):
        states = [state_of(match, turn, you) for match, turn in random_match(rules, seed)]
        pairs = zip([None, *states], states, strict=False)
        told = [line.text for before, after in pairs for line in narrate(before, after)]
        assert await ada.page.evaluate(NARRATE, msgspec.json.encode(states).decode()) == told
