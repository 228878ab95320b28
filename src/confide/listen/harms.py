"""The harm in a whole message."""

from confide.listen.assemble import is_long
from confide.listen.discourse import Read
from confide.listen.reading import WORTH_A_LOOK, Reading

# A long message gives many chances to mishear, so each of its sentences must be clearer.
HARM_IN_LONG = 2.5
# For a question, or amid good talk, being like a harmful sentence is not enough.
ODDS_AMID_KINDNESS = 0.45
READ_TOGETHER = 3


def _clear(readings: list[Reading]) -> list[Reading]:
    if is_long(readings):
        readings = [reading for reading in readings if reading.harm_evidence >= HARM_IN_LONG]
        return [reading for reading in readings if reading.harm_odds > ODDS_AMID_KINDNESS]
    kindly = any(reading.kind != "other" and not reading.harm for reading in readings)
    harmful = [reading for reading in readings if reading.harm]
    return [r for r in harmful if r.harm_odds > ODDS_AMID_KINDNESS or not (kindly or r.asks)]


def harms_in(readings: list[Reading], read: Read) -> tuple[str, ...]:
    """A short turn is also read whole, since harm can lie between two sentences."""
    harms = [reading.harm for reading in _clear(readings) if reading.harm]
    suspect = any(reading.harm_odds > WORTH_A_LOOK for reading in readings)
    if suspect and not harms and 1 < len(readings) <= READ_TOGETHER:
        whole = read(" ".join(reading.text for reading in readings))
        harms = [whole.harm] if whole.harm and whole.harm_odds > ODDS_AMID_KINDNESS else []
    return tuple(dict.fromkeys(harms))
