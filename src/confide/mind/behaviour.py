"""The numbers that shape how a patient behaves."""

from typing import Annotated

from msgspec import Meta, Struct

from confide.terms import Difficulty, Style

Share = Annotated[float, Meta(ge=0, le=1)]
Rate = Annotated[float, Meta(ge=0, le=10)]


class Behaviour(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Settings that a user may change. Gains and losses are in units of trust."""

    # None takes the difficulty's and the style's own.
    starting_trust: Share | None = None
    # These multiply every gain and every loss.
    gain_rate: Rate = 1.0
    loss_rate: Rate = 1.0
    # The trust that a fact of depth 0, 1, 2 and 3 needs.
    trust_needed: tuple[Share, Share, Share, Share] = (0.12, 0.32, 0.52, 0.66)
    leaves_below: Share = 0.04
    cue_chance: Share = 0.5
    # On easy and medium, the opening words name a trouble.
    opens_with_complaint: bool = True

    introduction_gain: Share = 0.05
    reflection_gain: Share = 0.075
    empathy_gain: Share = 0.03
    open_question_gain: Share = 0.012
    cue_gain: Share = 0.05
    repair_gain: Share = 0.09

    interrogation_loss: Share = 0.025
    repetition_loss: Share = 0.05
    wrong_guess_loss: Share = 0.035
    not_listening_loss: Share = 0.08
    early_advice_loss: Share = 0.04
    confusion_loss: Share = 0.05
    harm_loss: Share = 0.16
    severe_harm_loss: Share = 0.4


class Traits(Struct, frozen=True):
    """How a style changes the dynamics."""

    emotion: str
    trust: float = 0.0
    gain: float = 1.0
    loss: float = 1.0
    # Questions in a row, with nothing given back, before it feels like an interrogation.
    patience: int = 4
    # Extra trust that facts of depth 2 and 3 need.
    reticence: float = 0.0
    # The chance of adding a detail unasked, and of losing a second question.
    elaborates: float = 0.1
    drops_question: float = 0.0
    goes_along: bool = False


TRAITS: dict[Style, Traits] = {
    "plain": Traits("neutral"),
    "upset": Traits("angry", trust=-0.07, gain=1.05, loss=1.3, patience=3, elaborates=0),
    "verbose": Traits("anxious", trust=0.03, patience=6, elaborates=0.8),
    "reserved": Traits("guarded", trust=-0.04, gain=0.9, patience=3, elaborates=0, reticence=0.02),
    "tangent": Traits("neutral", patience=6, drops_question=0.1),
    "pleasing": Traits("anxious", trust=0.07, loss=0.7, patience=6, reticence=0.1, goes_along=True),
}
STARTING_TRUST: dict[Difficulty, float] = {"easy": 0.58, "medium": 0.42, "hard": 0.26}
TURN_LIMITS: dict[Difficulty, int] = {"easy": 40, "medium": 30, "hard": 40}

# Each of these opens the patient further for one turn, as if there were this much more trust.
FOLLOWED_CUE_OPENS = 0.2
GENTLE_LEAD_OPENS = 0.06
MOMENTUM_OPENS = 0.1
ASKING_PLAINLY_OPENS = 0.04
COMING_BACK_OPENS = 0.08

QUESTIONS_ANSWERED = 2
TOO_MANY_SUBJECTS, TOO_MANY_QUESTIONS = 5, 7
# Questions on this many different subjects in one turn are a fault.
STACKED_SUBJECTS = 3
# The chance of dodging a sensitive question before there is trust, when the answer is no.
DODGES_WITH_NOTHING_TO_HIDE = 0.5
MAX_DETAILS = 3
TRIES_THAT_EARN = 3
# After a clear no to thoughts of suicide, this many questions that presume them are only care.
ROTE_LET_PASS = 2
# Pointed follow-ups on one fact earn this often.
FOLLOW_UPS_THAT_EARN = 4
# Stock warmth fits anyone, so it builds trust only this many times.
WARMTH_THAT_COUNTS, SOFTENINGS_THAT_COUNT = 4, 6
# Giving back only the patient's own words counts this often, and again after two paraphrases.
QUOTATIONS_THAT_COUNT = 2
# A reflection earns in full for this many turns after the words that it gives back.
STILL_FRESH = 2
# A patient can take in this many safety steps at once.
STEPS_AT_ONCE = 3
# Clutter, guesses that fit nothing, and questions that presume are let pass this often.
CLUTTER_LET_PASS, UNFOUNDED_LET_PASS, PRESUMING_LET_PASS = 1, 2, 2
# This many remarks may be made a second time, and advice is a lecture from this use on.
REPEATS_LET_PASS, LECTURE_FROM_USE = 3, 6
# Questions alone wear a patient down to this, and no further.
INTERROGATION_FLOOR: dict[Difficulty, float] = {"easy": 0.5, "medium": 0.36, "hard": 0.22}
# Advice is early, and a goodbye abrupt, before this many troubles have been told.
UNDERSTOOD_AFTER = 4
TURNS_BETWEEN_CUES, CUE_LASTS, CUES_PER_FACT = 3, 2, 2
TURNS_BETWEEN_SUMMARIES = 6
VOLUNTEERED_AT_MOST = 4
