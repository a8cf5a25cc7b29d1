table: За столом
stake: Ставка
deck: Колода
deal: Раздача
exchange: Обмен
walkover: Без игры
no-trick: Без взяток
end: Итог
hand: "{name}, карты"
now: Сейчас
by-seat:
  scores: Очки
  passes: Пасы
  tricks: Взятки
  payments: Расчёт

seated: "{names:series}, по часовой стрелке."
no-match: Игроков должно быть от двух до пяти, а не {players}.
a-point: "{stake} за очко."
deals: "{name} сдаёт и открывает {card:card/acc}: козыри — {suit:suit}."
all-stand-pat: Все остаются при своих.
stand-pat: "{names:series} {count:остаётся|остаются|остаются} при своих."
exchanges: "{name} сбрасывает {cards:run/acc} и добирает {drawn:run/acc}."
reshuffle: "Колоды не хватает, поэтому прежний сброс тасуют и кладут под неё: {cards:run}."
sit-out: "{names:series} {count:пропускает|пропускают|пропускают} сдачу."
passes: "{name} — пас"
plays: "{name} — {card:card}"
moves: "{moves:list}."
takes: "Взятку берёт {name}."
left-alone: "Соперников не осталось, и {name} получает взятки без игры."
crow: "{names:series} {count:кукарекает|кукарекают|кукарекают}."
wins: "{name} выигрывает партию."

tries-to-deal: "{name} хочет сдать карты"
tries-to-play: "{name} хочет положить {cards:run/acc}"
tries-to-discard: "{name} хочет сбросить {cards:run/acc}"
tries-to-stand-pat: "{name} хочет остаться при своих"
tries-to-pass: "{name} хочет спасовать"
# No quotation marks: Russian puts the full stop after them, and the words bring their own.
spoken: "{words}"

to-deal: "Сдаёт {name}."
to-exchange: "Карты меняет {name}."
to-play: "Ходит {name}."
to-lead: "Заходит {name}."
holds: "{name} держит на руках {cards:run/acc}."
holds-nothing: "{name} без карт."
may-pass: "{name} может спасовать."
may-not-pass: "{name} пасовать не может."
may-exchange: "{name} может поменять максимум {so_many}."
may-not-exchange: "{name} не может поменять ни одной карты."
roosters: "{count:Петух|Петухи|Петухи} — {names:series}."
no-rooster: Петуха нет.
trump: Козыри — {suit:suit}.
stock: "Карт в колоде: {stock}."
legal: "{name} может положить {legal:either-card/acc}."
