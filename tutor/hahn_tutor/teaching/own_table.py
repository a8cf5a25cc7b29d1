"""Where the learner's own table plays differently from the one that is on the screen."""

from collections.abc import Collection

from hahn_ref.game import Options, Rule
from hahn_ref.text.notation import departures
from hahn_tutor.pages.page import Note, Tone
from hahn_tutor.teaching.narration import house_rule
from hahn_tutor.voice import TutorVoice

# The rule with which each option and house number is taught.
TAUGHT_WITH = {
    "pass": Rule.PASS,
    "pass_limit": Rule.PASS_LIMIT,
    "cannot_beat": Rule.FOLLOW_SUIT,
    "beat_when_trumped": Rule.MUST_BEAT,
    "overtrump": Rule.OVERTRUMP,
    "trump_lead": Rule.HIGHEST_TRUMP,
    "ace_lead": Rule.ACE_LEAD,
    "finish": Rule.WIN,
    "short_stock": Rule.STOCK_LIMIT,
    "start": Rule.START_SCORE,
    "crow": Rule.CROW,
}


def differences(
    own: Options, shown: Options, rules: Collection[Rule], voice: TutorVoice
) -> list[Note]:
    """The learner's house rules that bear on those rules and do not hold at the table shown."""
    return [
        Note(voice("lesson.own-table", meaning=house_rule(name, own, voice)), Tone.WARNING)
        for name in departures(own)
        if name in departures(own, shown) and TAUGHT_WITH[name] in rules
    ]
