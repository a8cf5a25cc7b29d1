"""The settings, and the pages on which options and house numbers are chosen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, STANDARD, Options
from hahn_ref.rulebook.outline import settings_in_words, value_in_words
from hahn_ref.text.notation import departures, settings_of
from hahn_ref.words import Voice, capital, languages
from hahn_tutor.activities.tutor import Back, Tutor, accepted, at, choice, number
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.names import parse_name
from hahn_tutor.pages.page import Choose, Note, Option, Text, Tone
from hahn_tutor.players import LEVELS
from hahn_tutor.store.settings import Settings
from hahn_tutor.teaching.game import may_never_end


@at("settings")
def change_settings(tutor: Tutor) -> Dialogue[None]:
    """Each change is kept at once, and holds from then on in spite of any flag."""
    place, news = 0, _overridden(tutor)
    while True:
        voice, lines = tutor.voice, _lines(tutor.settings, tutor.voice)
        menu = Choose(voice("settings.which"), [option for option, _ in lines], suggested=place)
        place = (yield from tutor.show(DraftPage(voice("settings.title"), news, ask=menu))).chosen[
            0
        ]
        news = []
        with suppress(Back):
            if done := (yield from lines[place][1](tutor)):
                news = [done]


def _lines(
    settings: Settings, voice: Voice
) -> list[tuple[Option, Callable[[Tutor], Dialogue[Note | None]]]]:
    name, level = (
        settings.name or voice("settings.no-name"),
        voice(f"setup.levels.{settings.level}"),
    )
    return [
        (Option(voice("settings.name", value=name)), _name),
        (
            Option(voice("settings.language", value=_language_name(settings.lang, voice))),
            choose_language,
        ),
        (Option(voice("setup.level", value=level)), _level),
        (_rules_line(settings.rules, voice), _rules),
        (Option(voice("settings.reset.line")), _reset),
    ]


def _overridden(tutor: Tutor) -> list[Note]:
    """So that nobody takes a flag for something that is remembered."""
    if flags := settings_in_words(departures(tutor.reading, tutor.settings.reading), tutor.voice):
        return [Note(tutor.voice("settings.overridden", settings=flags), Tone.QUIET)]
    return []


def _name(tutor: Tutor) -> Dialogue[None]:
    ask = Text(tutor.voice("settings.ask.name"))
    page = DraftPage(tutor.voice("settings.title"), ask=ask)
    name = yield from accepted(
        tutor, page, lambda reply: reply.text.strip() and parse_name(reply.text)
    )
    tutor.remember(lambda settings: replace(settings, name=name))
    tutor.voice = replace(tutor.voice, name=name)


def _language_name(lang: str, voice: Voice) -> str:
    return Voice(lang)("language.name") if lang else voice("settings.locale")


def choose_language(tutor: Tutor) -> Dialogue[None]:
    voice = tutor.voice
    labels = {lang: _language_name(lang, voice) for lang in (*languages(), "")}
    page, question = DraftPage(voice("settings.title")), voice("settings.ask.language")
    tutor.switch_language((yield from choice(tutor, page, question, labels, tutor.settings.lang)))


def _level(tutor: Tutor) -> Dialogue[None]:
    voice = tutor.voice
    labels = {level: voice(f"setup.levels.{level}") for level in LEVELS}
    page, question = DraftPage(voice("settings.title")), voice("settings.ask.level")
    level = yield from choice(tutor, page, question, labels, tutor.settings.level)
    tutor.remember(lambda settings: replace(settings, level=level))


def _rules(tutor: Tutor) -> Dialogue[None]:
    def keep(values: dict[str, str]) -> None:
        if values == settings_of(STANDARD):
            tutor.remember(lambda old: replace(old, rules={}))
        else:
            tutor.remember(lambda old: old.choosing(values))
        tutor.flagged -= {*values}
        tutor.reading = tutor.reading.changed(values)

    yield from choose_rules(tutor, tutor.settings.reading, keep)


def _reset(tutor: Tutor) -> Dialogue[Note | None]:
    voice = tutor.voice
    page = DraftPage(voice("settings.title"), [Note(voice("settings.reset.warning"), Tone.WARNING)])
    labels = {False: voice("settings.reset.keep"), True: voice("settings.reset.erase")}
    if not (yield from choice(tutor, page, voice("settings.reset.sure"), labels, False)):
        return None
    tutor.forget_progress()
    return Note(voice("settings.reset.done"), Tone.RIGHT)


def rules_that_end(tutor: Tutor, players: int, options: Options, title: str) -> Dialogue[Options]:
    """Offers sitting out where a match may never end.

    Whoever accepts gets the default back, and whoever declines is not asked again.
    """
    if tutor.settings.endless or not may_never_end(players, options):
        return options
    voice = tutor.voice
    page = DraftPage(title, [Note(voice("play.endless", players=players), Tone.WARNING)])
    labels = {True: voice("play.sit-out-rule"), False: voice("play.as-set")}
    if is_setting := tutor.settings.rules.get("pass") == "card":
        labels[True] = voice("play.sit-out-from-now")
    if not (yield from choice(tutor, page, voice("tutor.what-next"), labels, True)):
        tutor.remember(lambda old: replace(old, endless=True))
        return options
    if is_setting:
        tutor.remember(lambda old: old.without("pass"))
    return replace(options, pass_="deal", pass_limit="renewed")


def _rules_line(values: Mapping[str, str], voice: Voice) -> Option:
    settings = settings_in_words(values, voice) or voice("settings.standard")
    return Option(voice("settings.rules", value=settings))


def choose_rules(
    tutor: Tutor, reading: Options, keep: Callable[[dict[str, str]], None] = lambda _: None
) -> Dialogue[Options]:
    """`keep` hears of each change as it is made."""
    voice, names, place = tutor.voice, [*HOUSE_NUMBERS, *OPTION_VALUES], 0
    with suppress(Back):
        while True:
            lines = [_rule_line(name, reading, voice) for name in names]
            options = [Option(voice("settings.done")), *lines, Option(voice("settings.restore"))]
            menu = Choose(voice("settings.which"), options, suggested=place)
            place = (
                yield from tutor.show(DraftPage(voice("settings.rules-title"), ask=menu))
            ).chosen[0]
            if place == 0:
                break
            with suppress(Back):
                if place > len(names):
                    values = settings_of(STANDARD)
                else:
                    name = names[place - 1]
                    values = {name: (yield from _value(tutor, name, reading))}
                keep(values)
                reading = reading.changed(values)
    return reading


def _rule_line(name: str, reading: Options, voice: Voice) -> Option:
    value = settings_of(reading)[name]
    if name in HOUSE_NUMBERS:
        return Option(voice(f"settings.house.{name}", value=value))
    return Option(_value_label(name, value, voice), voice(f"options.{name}.title"))


def _value_label(name: str, value: str, voice: Voice) -> str:
    return capital(settings_in_words({name: value}, voice))


def _value(tutor: Tutor, name: str, reading: Options) -> Dialogue[str]:
    voice = tutor.voice
    if name in HOUSE_NUMBERS:
        page, question = DraftPage(voice("settings.rules-title")), voice(f"settings.ask.{name}")
        return str((yield from number(tutor, page, question, HOUSE_NUMBERS[name])))
    values = OPTION_VALUES[name]
    labels = {value: _value_label(name, value, voice) for value in values}
    notes = [
        Note(f"{label}: {value_in_words(name, value, voice)}", terms=(label,))
        for value, label in labels.items()
    ]
    if name == "pass":
        notes.append(Note(voice("settings.pass-unless-chosen"), Tone.QUIET))
    else:
        labels[values[0]] = voice("settings.usual", value=labels[values[0]])
    page = DraftPage(voice(f"options.{name}.title"), notes)
    return (
        yield from choice(tutor, page, voice("settings.ask.value"), labels, reading.as_dict()[name])
    )
