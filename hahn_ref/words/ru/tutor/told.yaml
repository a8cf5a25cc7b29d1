house-rule: "Домашнее правило. {meaning}"
deals: "{who!c} {who:сдаёт|сдаёте} и {who:открывает|открываете} {card:card/acc}: козыри — {suit:suit}."
keeps: "{who!c} {who:остаётся|остаётесь} при своих."
exchanges: "{who!c} {who:меняет|меняете} {count} {count:карту|карты|карт}."
empties-stock: "{who!c} {who:меняет|меняете} {count} {count:карту|карты|карт}, и колода кончается."
reshuffles: >-
  {who!c} {who:меняет|меняете} {count} {count:карту|карты|карт}. Колоды не хватает, поэтому прежний
  сброс, {pile} {pile:карту|карты|карт}, сначала тасуют и кладут под неё.
first-lead: Обмен окончен, {who:заходит|заходите} {who}.
passes: "{who!c} {who:пасует|пасуете} и в эту взятку ничего не {who:кладёт|кладёте}."
sits-out: "{who!c} {who:пасует|пасуете} и {who:пропускает|пропускаете} сдачу."
leads: "{who!c} {who:заходит|заходите} с {card:card/gen}"
leads-ace: "{who!c} {who:заходит|заходите} с {card:card/gen}: с козырного туза заходить обязательно"
beats: "{who!c} {who:перебивает|перебиваете} {card:card/ins}"
answers: "{who!c} {who:отвечает|отвечаете} на заход с козыря {card:card/ins}"
follows: "{who!c} {who:кладёт|кладёте} в масть {card:card/acc}"
trumps: "{who!c} {who:бьёт|бьёте} козырем, {card:card/ins}"
throws: "{who!c} {who:сносит|сносите} {card:card/acc}"
so-lacks: "{deed} — значит, {lacks:series} нет."
takes: "{who!c} {who:берёт|берёте} взятку: {why}."
walkover: Остальные пропускают сдачу, и {who} {who:получает|получаете} все пять взяток без розыгрыша.
crows: >-
  {who!c} {who:остаётся|остаётесь} без взяток и {who:кукарекает|кукарекаете}: плюс {added}
  {added:очко|очка|очков}, итого {points}.
will-win: >-
  {who!c} раньше всех {who:доходит|доходите} до нуля. Победитель известен, но сдачу доигрывают.
wins: "{who!c} раньше всех {who:доходит|доходите} до нуля и {who:выигрывает|выигрываете} партию."
wins-at-once: >-
  {who!c} {who:доходит|доходите} до нуля и {who:выигрывает|выигрываете}. На этом партия кончается, и
  никто не кукарекает.
pays: "{who!c} {who:платит|платите} {amount} ({points} {points:очко|очка|очков} по {stake})."
pays-nothing: "{who!c} тоже на нуле и ничего не {who:платит|платите}."
collects: Всего {who} {who:получает|получаете} {amount}.
rooster: "Петух этой партии — {who}: {points} {points:очко|очка|очков}, больше всех."
roosters: "Петухи этой партии — {who:series}: по {points} {points:очку|очка|очков}, больше всех."
no-rooster: Очков ни у кого не осталось, так что петуха нет.
sentence: "{deed}."

lacks:
  suit: "{suit:suit/gen}"
  higher: "{suit:suit/gen} постарше"
  trump: козырей
  higher-trump: козырей постарше
  overtrump: козырей постарше

best-card:
  only-card: кроме {card:card/gen}, на столе ничего нет
  only-trump: "{card:card} — единственный козырь на столе"
  best-trump: "{card:card} — старший козырь"
  best-of-suit: "{card:card} старше остальных {suit:suit/gen}, а козырей нет"

do:
  pass: спасовать
  play: положить {card:card/acc}
  discard: сбросить {cards:cards/acc}
  keep: остаться при своих
