step: ", шаг {number} из {total}"
commands: "Команды: {commands}."
proceed: Чтобы продолжить, нажмите Enter.
number: Введите число.
option: Введите номер.
options: Введите один номер или несколько.
suggested: Просто Enter — номер {number}.
card: Введите карту или её номер.
card-or-pass: Введите карту, её номер или «пас».
cards: Введите карты или их номера.
discards: Введите карты, их номера или «ничего».
discards-or-pass: Введите карты, их номера, «ничего» или «пас».
allowed: можно
refused: нельзя
binding: важно
trump: козырь
drawn: новая карта
advised: совет тренера
discard: в сброс
house-rules: "Домашние правила: {settings}."
trumps: "Козыри: {suit:suit}. Сдающий: {who}. Открытая карта: {card:bare-card}."
stock: В колоде {count} {count:карта|карты|карт}.
score: >-
  {name}: {points} {points:очко|очка|очков}, {tricks} {tricks:взятка|взятки|взяток}, в запасе
  {passes_left} {passes_left:пас|паса|пасов}.
score-without-passes: "{name}: {points} {points:очко|очка|очков}, {tricks} {tricks:взятка|взятки|взяток}."
hand: "{who!c}: на руках {cards}."
own-hand: У вас на руках — {cards}.
no-cards: ничего
no-table: Сейчас на столе нет карт.
help: Введите «карты», чтобы услышать свои карты, «счёт» — чтобы узнать очки, «обзор» — чтобы повторить всю страницу.

words:
  help: помощь справка
  hand: карты рука
  score: счёт счет очки

tone:
  allowed: Можно.
  refused: Нельзя.
  hint: "Подсказка:"
  warning: "Внимание:"
