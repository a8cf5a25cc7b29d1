allowed: можно
refused: нельзя
reading: Правила
trumps: Козыри
trick: Взятка {number}
not-led: карт пока нет
hand: Ваши карты
pass: Пас
must-play: Надо положить {cards:either-card/acc}.
may-play: Можно положить {cards:either-card/acc}.
may-play-or-pass: Можно положить {cards:either-card/acc}, а можно спасовать.
