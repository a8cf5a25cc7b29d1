"""Features in Russian. Each step is set beside the English one that says the same."""

from random import Random

import pytest

from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.suite.gherkin.vocabulary import find, phrases
from hahn_ref.suite.sources import read_entries
from hahn_ref.text.errors import InputError
from tests.suite.gherkin.samples import GOOD

GIVEN = """
за столом сидят Анна, Борис и Клара = Анна, Борис and Клара sit at the table
Анна и Борис сидят за столом = Анна and Борис sit at the table
сдаёт Анна = Анна is the dealer
Борис сдает = Борис is the dealer
ставка — 2 рубля за очко = the stake is 2 a point
счёт перед сдачей: Анна 3, Борис 10 = the scores before the deal are Анна 3, Борис 10
в прошлых сдачах Анна уже дважды пасовала = Анна has passed twice in earlier deals
в прошлых сдачах Борис один раз пасовал = Борис has passed once in earlier deals
карты только что сданы = the cards have just been dealt
козыри — черви = hearts are trumps
крести козыри = clubs are trumps
сдающий открыл туза бубей = the dealer has turned up AD
среди прочих карт Анна держит даму пик = Анна's hand includes QS
Анна держит на руках Д♠ 10♥ и пиковый туз = Анна holds QS 10H AS
сверху в колоде лежат 6♣ и Т♣ = the stock begins 6C AC
обмен окончен = the exchange is over
Анна и Клара пропускают сдачу = Анна and Клара are sitting out
идёт третья взятка = it is trick 3
идет 4-я взятка = it is trick 4
идёт взятка 2 = it is trick 2
прошлые взятки взяли Анна и Борис = the tricks so far have gone to Анна and Борис
Клара пасовала во взятках 1 и 2 = Клара has passed in tricks 1 and 2
заходит Борис = Борис is to lead
Борис заходит = Борис is to lead
Анна зашла с девятки пик = Анна has led 9S
Борис зашёл с Кп = Борис has led KS
Борис положил пиковую даму = Борис has played QS
Клара спасовала = Клара has passed
"""
WHEN = """
сдают карты = the cards are dealt
сдают из колоды, в которой сверху лежит Т♠ = the cards are dealt from a deck that begins AS
Анна сбрасывает шестёрку треф и 7♦ = Анна discards 6C 7D
сброс тасуют, и он ложится так: 6♣ 7♦ = the earlier discards are shuffled into the order 6C 7D
Анна меняет одну карту = Анна exchanges one card
Борис остаётся при своих = Борис stands pat
остальные остаются при своих = everyone else stands pat
все остаются при своих = everyone stands pat
Клара пропускает сдачу = Клара sits out
Анна заходит с туза червей = Анна leads AH
Борис кладёт валета пик = Борис plays JS
Борис отвечает королём треф = Борис plays KC
Клара пасует = Клара passes
взятки берут Анна, Анна и Борис = the tricks go to Анна, Анна and Борис
сдачу доигрывают до конца = the deal is played out
первого сдающего много раз выбирают жребием = the first dealer is drawn many times
колоду много раз тасуют и снимают = the deck is shuffled and cut many times
каждый игрок смотрит на стол во многих сдачах = each player looks at the table in many deals
"""
THEN = """
сдаёт Борис = Борис is to deal
Борис сдаёт = Борис is to deal
карты меняет Анна = Анна is to exchange
Анна меняет карты = Анна is to exchange
заходит Клара = Клара is to lead
Клара заходит = Клара is to lead
ходит Клара = Клара is to play
Клара ходит = Клара is to play
козырь пики = spades are trumps
бубны — козыри = diamonds are trumps
Анна держит В♠ = Анна holds JS
Анна остаётся без карт = Анна has no cards
в колоде остаётся 21 карта = the stock holds 21 cards
во взятке лежат 9♠ и Д♠ = the trick holds 9S QS
Анна может обменять не больше трёх карт = Анна may exchange up to 3 cards
Борис может положить только короля пик или туза пик = Борис may play only KS AS
Борис может зайти только с Т♥ = Борис may lead only AH
Борис может зайти с любой карты = Борис may lead any card
Клара может пасовать = Клара may pass
Клара имеет на счету два паса = Клара's pass count is 2
взятку берёт Клара = Клара takes the trick
Клара берет взятку = Клара takes the trick
Клара взяла пять взяток = Клара has taken 5 tricks
Борис имеет 21 очко = Борис has 21 points
счёт: Анна 3 и Борис 0 = the scores are Анна 3, Борис 0
Борис выигрывает партию = Борис wins the match
партию выигрывает Борис = Борис wins the match
петухи — Анна и Клара = Анна and Клара are the roosters
Анна — петух = Анна is the rooster
петуха нет = nobody is the rooster
Анна платит 3 рубля = Анна pays 3
Борис получает 25 рублей = Борис collects 25
партию начать нельзя (players) = the match may not begin (players)
сдавать нельзя (turn) = the cards may not be dealt (turn)
колоду без туза пик сдавать нельзя (deck) = a deck without AS may not be dealt (deck)
колоду, в которую добавили 2♣, сдавать нельзя (deck) = a deck with 2C added may not be dealt (deck)
колоду с 2♣ вместо 6♣ сдавать нельзя (deck) = a deck with 2C in place of 6C may not be dealt (deck)
Анна не может сбросить Д♠ (turn) = Анна may not discard QS (turn)
Анна не может остаться при своих (turn) = Анна may not stand pat (turn)
Анна не может обменять пять карт (turn) = Анна may not exchange 5 cards (turn)
Анна не может положить семёрку пик (must-beat) = Анна may not play 7S (must-beat)
Анна не может пропустить сдачу (pass) = Анна may not sit out (pass)
все места выпадают одинаково часто = no seat is favoured
любой порядок карт выпадает одинаково часто = no order of the cards is favoured
каждый видит свои карты = each sees their own hand
никто не видит карт, которые от него скрыты = nobody sees a card that is hidden from them
"""
STEPS = {
    keyword: [line.split(" = ") for line in lines.strip().splitlines()]
    for keyword, lines in zip(Keyword, (GIVEN, WHEN, THEN), strict=True)
}

FEATURE = """\
# language: ru
Функция: Моя
  Давно спорим.
  В этой игре надо перебивать.

  Предыстория:
    Пусть за столом сидят Анна, Борис и Клара

  @must-beat
  Правило: Можешь перебить — перебивай

    @mine/plain
    Сценарий: Придётся отдать короля
      Допустим козыри — червы
      И Анна зашла с девятки пик
      И Борис держит 7♠ К♠ 6♦ 7♦ 8♦
      Тогда Борис может положить только короля пик
      Но Борис не может положить пиковую семерку (must-beat)

    @mine/outline @rank
    Структура сценария: <карта> бьёт шестёрку
      Допустим козыри — червы
      Когда Анна заходит с 6п
      А Борис кладёт <карта>
      И Клара кладёт 7 пик
      Тогда взятку берёт Борис

      Примеры:
        | случай | карта |
        | ten    | 10♠   |
        | ace    | Т♠    |
"""


def meaning(lang, keyword, text):
    language = Language(lang)
    found = find(language, keyword, text)
    assert found, text
    story = Story("mine.feature", {}, Random(0), language, names=("Анна", "Борис", "Клара"))
    return found.meaning, found.values(story)


@pytest.mark.parametrize("keyword", Keyword)
def test_each_step_means_what_the_english_one_does(keyword):
    for russian, english in STEPS[keyword]:
        assert meaning("ru", keyword, russian) == meaning("en", keyword, english), russian


@pytest.mark.parametrize("keyword", Keyword)
def test_those_steps_use_every_phrase_and_one_each(keyword):
    russian = [each for each in phrases(Language("ru"), keyword) if not each.pattern.isascii()]
    fitting = [
        [each.pattern for each in russian if each.regex.fullmatch(step)]
        for step, _ in STEPS[keyword]
    ]
    assert sorted({pattern for [pattern] in fitting}) == sorted(each.pattern for each in russian)


def test_a_feature_is_the_twin_of_the_english_one(tmp_path):
    (tmp_path / "a.feature").write_text(GOOD, "utf-8")
    (tmp_path / "b.feature").write_text(FEATURE, "utf-8")
    assert len(read_entries([tmp_path / "b.feature"])) == len(read_entries([tmp_path])) == 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("# language: ru\n", "", "needs the first line '# language: ru'"),
        ("Пусть за", "Пуcть за", "did you mean 'Пусть'"),
        ("положить только", "положить лишь", "did you mean '{player} может положить только"),
        ("| Т♠ ", "| T♠ ", "T is the ten in English"),
    ],
)
def test_a_slip_is_refused(read, old, new, cause):
    with pytest.raises(InputError) as raised:
        read(FEATURE.replace(old, new))
    assert cause in str(raised.value)
