pass: пас
trumps: "Козырь: {suit}"
turned: "Открытая карта: {card:card}"
stock: Колода {count}
trick: Взятка {number}/{total}
exchange: Обмен
between-deals: Конец сдачи
over: Конец партии
columns: очки взятки   пасы
units: ост.  взято   ост.
legend: ° сдающий
suit-without-symbol: "{suit}"

chair:
  led: заход
  winning: старшая
  takes: взятка
  passed: пас
  sits-out: пропуск
  to-move: ход
  kept: при своих
  drew: обмен {count}
  turned: козырь

mark:
  allowed: да
  refused: нет
  binding: надо
  trump: да
  drawn: нов.
  advised: эта
  discard: сбр.

scores:
  long: "{points} очк., {tricks} вз., {passes_left} пас."
  medium: "{points}оч {tricks}вз {passes_left}п"
  short: "{points} {tricks}вз {passes_left}п"
  shortest: "{points} {tricks}в{passes_left}п"
  key: оч очки, в/вз взятки, п пасы в запасе
  open: "{tricks}вз {passes_left}п"

without-passes:
  columns: очки взятки
  score: "{points} оч. {tricks} вз."
