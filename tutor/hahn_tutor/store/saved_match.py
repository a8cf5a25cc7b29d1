"""A match in progress. The decks are stored too, so that it opens whatever the shuffle becomes."""

from dataclasses import replace

from hahn_ref.game import STANDARD, TABLE_SIZES, Deal
from hahn_ref.script.log_writer import log_text
from hahn_ref.script.scenario_reader import cards_of, listed, seat_of
from hahn_ref.script.scenario_writer import scenario_file_text
from hahn_ref.text.errors import InputError
from hahn_ref.text.yaml_tree import Node
from hahn_ref.words import Phrase
from hahn_tutor.players import LEVELS
from hahn_tutor.store.formats import house_number, reading_in, versioned
from hahn_tutor.teaching.game import MAX_SEED, MAX_STAKE, Game, Terms
from hahn_tutor.teaching.scene import Scene, move_word, played_on

FORMAT = 1
PLAYED = "played/"  # begins the id of a scenario that is the learner's own match

_KEYS = ("seed", "players", "dealer", "points", "stake", "options", "level", "tutor_mode", "deals")


def match_text(game: Game) -> str:
    terms = game.terms
    options = ", ".join(f"{key}: {value}" for key, value in terms.options.as_dict().items())
    crow = f"\ncrow: {terms.options.crow}" if terms.options.crow != STANDARD.crow else ""
    text = f"""\
format: {FORMAT}
seed: {terms.seed}
players: {terms.players}
dealer: {game.setup.dealer}
points: {terms.options.start}{crow}
stake: {terms.stake}
options: {{{options}}}
level: {terms.level}
tutor_mode: {str(terms.tutor_mode).lower()}
deals:{"" if game.history else " []"}"""
    steps = [
        f"\n  - deck: {' '.join(step.deck)}\n    moves:"
        if isinstance(step := scene.step, Deal)
        else f" {move_word(step)}"
        for scene in game.history
    ]
    return "".join([text, *steps, "\n"])


def parse_match(text: str, file: str) -> Game:
    keys = versioned(text, file, FORMAT, _KEYS, ["crow"])
    house = {"start": house_number("start", keys["points"])}
    if "crow" in keys:
        house["crow"] = house_number("crow", keys["crow"])
    terms = Terms(
        seed=keys["seed"].number(0, MAX_SEED),
        players=keys["players"].number(min(TABLE_SIZES), max(TABLE_SIZES)),
        stake=keys["stake"].number(0, MAX_STAKE),
        options=reading_in(keys).changed(house),
        level=keys["level"].choice("level", LEVELS),
        tutor_mode=keys["tutor_mode"].flag(),
    )
    game = Game.begin(terms, seat_of(keys["dealer"], terms.players))
    for deal in keys["deals"].items():
        game = _with_deal(game, deal)
    return game


def _with_deal(game: Game, node: Node) -> Game:
    keys = node.fields(("deck", "moves"))
    dealt = Scene.of(game.match, Deal(cards_of(keys["deck"])))
    if dealt.refused:
        raise InputError(Phrase("error.bad-deal", rule=dealt.verdict.rule), keys["deck"].place)
    return replace(game, history=(*game.history, dealt, *played_on(dealt, listed(keys["moves"]))))


def match_scenario(game: Game, name: str) -> str:
    return scenario_file_text(game.as_case(f"{PLAYED}{name}"))


def match_log(game: Game) -> str:
    return log_text(game.setup, game.terms.options, (scene.step for scene in game.history))
