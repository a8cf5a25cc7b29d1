from functools import cache

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.sources import built_in_folder, feature_files, read_cases

FEATURES = built_in_folder("features")

GOOD = """\
Feature: Mine
  Background:
    Given Anna, Boris and Clara sit at the table

  @must-beat
  Rule: Beat if you can

    @mine/plain
    Scenario: The king is owed
      Given hearts are trumps
      And Anna has led 9♠
      And Boris holds 7♠ K♠ 6♦ 7♦ 8♦
      Then Boris may play only K♠
      But Boris may not play 7♠ (must-beat)

    @mine/outline @rank
    Scenario Outline: <high> beats the six
      Given hearts are trumps
      When Anna leads 6♠
      And Boris plays <high>
      And Clara plays 7♠
      Then Boris takes the trick

      Examples:
        | case | high |
        | ten  | 10♠  |
        | ace  | A♠   |
"""

GUT = """\
# language: de
Funktionalität: Meine
  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @must-beat
  Regel: Es überbietet, wer kann

    @mine/plain
    Szenario: Der König ist fällig
      Angenommen Herz ist Trumpf
      Und Anna hat 9♠ ausgespielt
      Und Boris hat 7♠ K♠ 6♦ 7♦ 8♦ auf der Hand
      Dann darf Boris nur K♠ zugeben
      Aber Boris darf 7♠ nicht zugeben (must-beat)

    @mine/outline @rank
    Szenariogrundriss: <hoch> geht über die Sechs
      Angenommen Herz ist Trumpf
      Wenn Anna 6♠ ausspielt
      Und Boris <hoch> zugibt
      Und Clara 7♠ zugibt
      Dann macht Boris den Stich

      Beispiele:
        | Fall | hoch |
        | ten  | 10♠  |
        | ace  | A♠   |
"""


def scenario(steps, tags=""):
    """A feature for three, whose steps are given between semicolons and begin on line 5."""
    head = f"Feature: Mine\n@mine/case @turn {tags}\nScenario: Mine\n"
    seating = "Given Anna, Boris and Clara sit at the table\n"
    return head + seating + steps.replace("; ", "\n") + "\n"


@cache
def built_in_cases():
    return read_cases(feature_files())


def results_of(cases):
    with LocalEngine(ReferenceEngine()) as engine:
        return list(run_cases(engine, cases))
