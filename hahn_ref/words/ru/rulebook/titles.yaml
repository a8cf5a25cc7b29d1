# Every written case, by id: those in features/, which have no Russian twins, and those in scenarios/.
players/allowed/two: Можно играть вдвоём
players/allowed/five: Можно играть впятером
players/alone: В одиночку не играют
players/six: Шестеро — уже много
deck/thirty-six: Двоим сдали десять карт, осталось двадцать шесть
deck/short: Все карты должны быть на месте
deck/doubled: Карты не должны повторяться
deck/low-card: Карты младше шестёрки остаются в коробке
start-score/new-match: Запись в начале партии
start-score/after-dealing: Раздача счёта не меняет
check/first-dealer: Шансы сдавать первым у всех равны
check/shuffle: Любой порядок карт в колоде одинаково вероятен
deal/one-at-a-time: Вдвоём игрок получает каждую вторую карту
deal/from-the-left: Первая карта идёт соседу слева от сдающего
deal/stock/three: Втроём в колоде остаётся 21 карта
deal/stock/four: Вчетвером в колоде остаётся 16 карт
deal/stock/five: Впятером в колоде остаётся 11 карт
check/own-hand: Игрок видит свои карты
check/hidden-cards: То, что видит игрок, не зависит от скрытых от него карт
trump/last-card/clubs: "Открыт король треф: козыри — трефы"
trump/last-card/diamonds: "Открыта десятка бубен: козыри — бубны"
trump/last-card/hearts: "Открыт туз червей: козыри — червы"
trump/last-card/spades: "Открыт валет пик: козыри — пики"
trump/dealers-card: Открытую карту сдающий берёт себе
trump/discarded: Открытую карту сбросили, а козырь остался прежним
next-dealer/to-the-left/next-seat: После Анны сдаёт Борис
next-dealer/to-the-left/full-circle: После Клары сдаёт Анна
next-dealer/whoever-took-the-tricks: Даже все пять взяток не дают права сдавать
exchange-order/round-the-table: Сдающий меняет карты последним
exchange-order/dealer-waits: Сдающему нельзя менять первым
exchange-order/once-only: Второй раз не меняют
exchange/draw/one: Анна меняет одну карту
exchange/draw/three: Анна меняет три карты
exchange/draw/all: Анна меняет все карты
exchange/stand-pat: Менять карты необязательно
exchange/next-player-draws-on: Следующий игрок добирает из колоды, а не из сброса
exchange/only-from-the-hand: Сбросить можно только то, что есть на руках
stock-limit/last-cards: Колоду можно выбрать до последней карты
stock-limit/too-many: В колоде две карты, и трёх из неё не добрать
stock-limit/empty: Колода кончилась, и остальные могут только остаться при своих
stock-limit/reshuffle: Сначала добирают остаток колоды, потом — из сброса
stock-limit/own-discards-stay-out: Собственный сброс игрока не тасуют
first-lead/dealers-left/next-seat: Сдавал Борис — заходит Клара
first-lead/dealers-left/full-circle: Сдавала Клара — заходит Анна
first-lead/not-the-dealer: Сдающему нельзя заходить первым
first-lead/left-sits-out: Кто пропускает сдачу, тот не заходит
winner-leads/taker/leader: Анна берёт взятку и заходит
winner-leads/taker/middle: Борис берёт взятку и заходит
winner-leads/taker/last: Клара берёт взятку и заходит
winner-leads/nobody-else: Кто зашёл и отдал взятку, снова не заходит
free-lead/any-card/low-card: Анна может зайти с шестёрки треф
free-lead/any-card/low-trump: Анна может зайти с семёрки червей
free-lead/later-trick: И в следующих взятках заходят с любой карты
ace-lead/opening-lead: Розыгрыш начинают с козырного туза
ace-lead/nothing-else: Не годится ни другой козырь, ни другой туз
ace-lead/plain-aces: Остальные тузы ни к чему не обязывают
ace-lead/not-for-followers: Пока отвечающий может перебить в масть, козырный туз остаётся у него
ace-lead/later-lead-bound: По стандартным правилам с туза заходят и в следующих взятках
ace-lead/later-lead-free: При ace_lead=first_trick дальше заходят с любой карты
turn/to-the-left: После захода ходят по кругу
turn/no-jumping-ahead: Клара должна дождаться Бориса
turn/no-second-card: Дважды в одной взятке не ходят
follow-suit/suit-led/clubs: На трефы Борис обязан ответить трефой
follow-suit/suit-led/diamonds: На бубны Борис обязан ответить бубной
follow-suit/suit-led/hearts: На червы Борис обязан ответить червой
follow-suit/suit-led/spades: На пики Борис обязан ответить пикой
follow-suit/too-low-to-win: В масть ходят, даже если взятку не взять
follow-suit/trump-lead: На заход с козыря кладут козырь
follow-suit/lead-sets-the-suit: Масть задаёт заход, что бы ни положили после него
follow-suit/rather-than-trump: По стандартным правилам, если перебить нечем, всё равно ходят в масть, а не козырем
must-beat/go-higher: Борису нельзя придержать старшую карту
must-beat/any-higher-card: Годится любая карта, лишь бы перебивала
must-beat/best-so-far: Перебить надо старшую карту этой масти во взятке
must-beat/lead-still-best: Перебить последнюю положенную карту мало
must-beat/out-of-reach: Если старшую карту не перебить, годится любая в масть
must-beat/discards-do-not-count: Старшую карту другой масти перебивать не надо
must-beat/trumped-trick-bound: По стандартным правилам перебивать надо и после козыря
must-beat/trumped-trick-free: При beat_when_trumped=free после козыря перебивать необязательно
must-beat/trump-lead: При trump_lead=higher заход с козыря перебивают, как любой другой
must-beat/trump-lead-out-of-reach: При trump_lead=higher, если перебить нечем, годится любой козырь
must-trump/no-card-of-the-suit: У Бориса нет бубен, и приберечь козырь нельзя
must-trump/any-trump: Кто первым бьёт козырем, кладёт любой
must-trump/even-in-vain: Козырь кладут даже под старший
must-trump/cannot-beat: При cannot_beat=trump тот, кому нечем перебить заход, бьёт козырем
must-trump/cannot-beat-best-so-far: При cannot_beat=trump перебить один лишь заход мало, и приходится бить козырем
overtrump/lower-trump-allowed: По стандартным правилам Клара может приберечь даму
overtrump/lower-trump-refused: При overtrump=required Клара обязана перебить десятку
overtrump/any-higher-trump: При overtrump=required годится любой козырь старше чужого
overtrump/none-high-enough: У кого только младшие козыри, тот кладёт любой из них
free-discard/plain-lead: У Бориса нет ни пик, ни козырей
free-discard/trump-lead: Зашли с козыря, а у Бориса козырей нет
free-discard/after-a-discard: Чужой снос ни к чему не обязывает
highest-trump/best-of-three: Борис отдаёт старший из трёх своих козырей
highest-trump/not-just-higher: Заход перебил бы и валет, но класть надо короля
highest-trump/under-the-ace: Король уходит под туза
highest-trump/every-follower: С последнего отвечающего спрос тот же, что и с первого
rank/plain-suit/seven: Семёрка треф бьёт шестёрку треф
rank/plain-suit/eight: Восьмёрка бубен бьёт семёрку бубен
rank/plain-suit/nine: Девятка пик бьёт восьмёрку пик
rank/plain-suit/ten: Десятка треф бьёт девятку треф
rank/plain-suit/jack: Валет бубен бьёт десятку бубен
rank/plain-suit/queen: Дама пик бьёт валета пик
rank/plain-suit/king: Король треф бьёт даму треф
rank/plain-suit/ace: Туз бубен бьёт короля бубен
rank/trumps/nine: И в козырях девятка не бьёт десятку
rank/trumps/ten: И в козырях десятка не бьёт короля
rank/trumps/jack: И в козырях валет не бьёт даму
rank/ten-is-below-the-jack: Десяткой валета не перебить
trick-winner/four-cards/all-follow: Взятку берёт старшая карта в масти захода
trick-winner/four-cards/lead-holds: Если никто не перебил, взятку берёт тот, кто зашёл
trick-winner/four-cards/other-suits: Карта посторонней масти взятку не берёт
trick-winner/four-cards/low-trump: Самый младший козырь бьёт любого туза простой масти
trick-winner/four-cards/higher-trump: Из двух козырей взятку берёт старший
trick-winner/four-cards/earlier-trump: Взятку берёт старший козырь, а не последний
trick-winner/four-cards/trump-lead: При заходе с козыря взятку берёт старший козырь
pass/keeps-the-card: Борис пасует, чтобы не отдать короля под туза
pass/trick-is-a-card-short: Взятку берёт старшая из положенных карт
pass/back-for-the-next-trick: Пас действует одну взятку
pass/leader-may-not: На своём заходе не пасуют
pass/no-sitting-out: При обмене не пасуют
pass/still-five-tricks: После пяти взяток сдача окончена, хотя у Бориса осталась карта
pass/sit-out: Анна бросает карты
pass/passed-over: Взятки разыгрывают без того, кто пропускает сдачу
pass/too-late: Кто остался в игре, кладёт карту в каждую взятку
pass-limit/second-pass: Второй пас за сдачу разрешён
pass-limit/third-pass: Третий пас за сдачу запрещён
pass-limit/passes-come-back: По стандартным правилам в новой сдаче снова есть два паса
pass-limit/passes-stay-spent: При pass_limit=match счёт пасов переходит в следующую сдачу
pass-limit/second-deal-out: Можно пропустить и вторую сдачу
pass-limit/third-deal-out: Кто пропустил две сдачи подряд, обязан играть
pass-limit/playing-renews: Сыграв сдачу, можно снова пропускать
pass-limit/playing-does-not-renew: При pass_limit=match сыгранная сдача пасов не возвращает
walkover/last-one-in: Клара остаётся одна
walkover/after-exchanging: Анна уже поменяла карты, а остальные пасуют
walkover/nothing-left-to-do: Последнему игроку ходить уже не нужно
walkover/takes-the-match: Взятками без игры можно выиграть партию
trick-point/at-once: Очко списывают сразу после взятки
trick-point/whole-deal: Всего за сдачу списывают пять очков
trick-point/stops-at-0: При finish=deal взятка на нуле ничего не даёт
crow/no-trick: Клара остаётся без взяток, и очков у неё больше, чем вначале
crow/one-trick-is-enough: Клару спасает одна-единственная взятка
crow/two-at-once: Кукарекают все, кто остался без взяток
crow/not-before-the-end: Пока не сыграна последняя взятка, никто не кукарекает
crow/after-passing: Пасы во взятках от штрафа не спасают
crow/not-after-sitting-out: Кто пропускал сдачу, тот не кукарекает
win/last-trick: Пятой взяткой Анна списывает последнее очко
win/not-at-1: Осталось одно очко, и партия продолжается
win/stops-at-once: По стандартным правилам партия кончается посреди сдачи, и никто не кукарекает
win/plays-on: При finish=deal розыгрыш продолжается
win/first-of-two: При finish=deal до нуля могут дойти двое, и побеждает первый
win/no-new-deal: Выигранную партию продолжать нельзя
payment/points-left: Проигравшие платят по записи
payment/ten-points-at-ten: "Пример из источника: за 10 очков при ставке 10 платят 100"
payment/after-crowing: За штраф в последней сдаче тоже платят
stake/price/nothing: При ставке 0 за 7 очков платят 0
stake/price/one: При ставке 1 за 7 очков платят 7
stake/price/fifty: При ставке 50 за 7 очков платят 350
rooster/most-points: Борис отстал больше всех
rooster/shared: У Бориса и Клары в конце по 12 очков
rooster/nobody: При finish=deal до нуля могут дойти все
phase/in-order: Сначала раздача, потом обмен, потом розыгрыш
phase/before-the-deal: Пока карты не сданы, никто не ходит
phase/during-the-exchange: Пока идёт обмен, заходить нельзя
phase/during-the-tricks: Когда обмен закончен, менять карты поздно
phase/no-fresh-deal: Плохие карты — не повод пересдавать
phase/after-the-match: После партии никто не ходит
own-card/leaves-the-hand: Сыгранной карты на руках больше нет
own-card/not-in-the-hand/neighbours: Анна не может зайти с короля пик
own-card/not-in-the-hand/stock: Анна не может зайти с туза бубен
own-card/not-in-the-hand/foreign: Анна не может зайти с двойки треф
own-card/played-already: Одной картой дважды не ходят
own-card/discarded-twice: Одну карту нельзя сбросить дважды
deal/round-a-table-of-two: Вдвоём карты получают через одну, сдающий — вторым
deal/round-a-table-of-three: Втроём игрок получает каждую третью карту, начиная слева от сдающего
deal/round-a-table-of-four: Вчетвером игрок получает каждую четвёртую карту, а за последним местом следует место 0
deal/round-a-table-of-five: Впятером игрок получает каждую пятую карту, начиная слева от сдающего
deal/second-deal-starts-one-seat-on: Во второй раз сдают опять все 36 карт, начиная слева от нового сдающего
trump/tenth-card-for-two: Вдвоём козырь определяет 10-я карта
trump/fifteenth-card-for-three: Втроём козырь определяет 15-я карта
trump/twentieth-card-for-four: Вчетвером козырь определяет 20-я карта
trump/twenty-fifth-card-for-five: Впятером козырь определяет 25-я карта
trump/turned-card-is-played-once: Открытая карта — обычная карта сдающего, и ходят ею один раз
trump/outlives-the-turned-card: Сдающий сбросил открытую карту, а козыри по-прежнему берут взятки
trump/outlives-the-dealer-sitting-out: Сдающий спасовал вместе с открытой картой, а козырь остался прежним
trump/last-deals-trumps-are-plain: Козыри прошлой сдачи в новой — простая масть
next-dealer/not-the-best-player: Следующим сдаёт сосед слева, кому бы ни достались взятки
next-dealer/after-sitting-out: Кто пропускал сдачу, всё равно сдаёт в свою очередь
trick-point/written-off-trick-by-trick: Очко списывают после каждой взятки, а в конце сдачи второй раз не списывают
trick-point/not-before-the-last-card: Пока взятка не доиграна, очко не списывают даже за козырного туза
trick-point/tricks-start-again-at-0: В новой сдаче взятки считают с нуля, а очки — с прежнего счёта
crow/nobody-of-five: Пятеро берут по взятке, и никто не кукарекает
crow/four-of-five: Четверо без взяток кукарекают и получают по 5 очков
crow/saved-by-the-first-trick: Чтобы не кукарекать, хватает одной первой взятки
crow/saved-by-the-fifth-trick: Чтобы не кукарекать, хватает одной последней взятки
crow/one-point-from-home: Кому до победы оставалась одна взятка, тот кукарекает наравне со всеми
crow/no-ceiling: Очки могут расти без предела
crow/last-deals-tricks-do-not-save: Взятки прошлой сдачи от штрафа не спасают
win/one-point-short: У кого осталось одно очко, тот ещё не выиграл
win/with-the-fifth-trick: Кто дошёл до нуля на пятой взятке, тот выиграл
win/with-fewest-tricks: Побеждает тот, кто дошёл до нуля, а не тот, у кого больше взяток
win/trick/with-the-first-trick: Партия может кончиться на первой же взятке сдачи
win/trick/closed-by-a-pass: Последняя взятка партии может закончиться пасом
win/trick/rival-is-left-one-short: "У двоих по одному очку: кто первым возьмёт взятку, тот сразу выиграл"
win/deal/play-goes-on-at-0: Дойдя до нуля, игрок продолжает играть и заходит в следующей взятке
win/deal/first-to-0-in-a-higher-seat: Из двоих на нуле побеждает дошедший первым, даже если номер его места больше
win/deal/first-to-0-with-fewer-tricks: Побеждает первый дошедший до нуля, хотя другой берёт больше взяток и тоже доходит
win/deal/first-to-0-and-not-the-furthest: Лишними взятками не обогнать того, кто первым дошёл до нуля
trick-point/never-below-0: Взятки на нуле считаются, но очков за них не списывают
crow/when-the-fifth-trick-ends-the-match: Партия кончилась на пятой взятке, и оставшиеся без взяток кукарекают
crow/not-when-the-fourth-trick-ends-the-match: Партия кончилась на четвёртой взятке, и никто не кукарекает
crow/when-the-deal-is-played-out: Победитель уже есть, сдачу доигрывают, и оставшиеся без взяток кукарекают
pass-limit/at-the-limit-nowhere: Когда набралось два паса, пасовать нельзя ни в какой момент
pass-limit/quiet-deal-renews-all: Сдача без пасов обнуляет их счёт у всех, но только в самом конце
pass-limit/quiet-deal-renews-none: Сдача без пасов оставляет их счёт у всех прежним
pass-limit/card/third-with-tricks-between: Третий пас за сдачу отклоняется, хотя между пасами игрок клал карты
pass-limit/card/each-has-their-own: Пасы у каждого свои, и чужие не в счёт
pass-limit/card/taking-a-trick-renews-nothing: За взятку потраченный пас не возвращают
pass-limit/card-renewed/twice-in-each-deal: Кто спасовал дважды, в следующей сдаче может снова спасовать дважды
pass-limit/card-match/one-in-each-of-two-deals: Пас в одной сдаче, пас в другой — и на эту партию пасов больше нет
pass-limit/deal/third-in-a-row: Кто пропустил две сдачи подряд, третью обязан играть
pass-limit/deal-renewed/only-for-those-who-played: Сыгранная сдача возвращает пасы даже без взяток, а пропущенная — нет
pass-limit/deal-renewed/walkover-counts-as-played: Кто получил взятки без игры, сдачу не пропускал и снова может пасовать
pass-limit/deal-match/playing-gives-nothing-back: Кто пропустил вторую сдачу, играет все остальные
pass-limit/deal-match/walkover-gives-nothing-back: Взятки без игры пасов не возвращают
pass/every-follower: Если все отвечающие спасовали, взятку берёт тот, кто зашёл
pass/winner-sits-behind-the-gap: Взятку берёт тот, чья карта старше, хотя перед ним пасовали
pass/duties-go-on-behind-it: После чужого паса всё равно надо перебивать старшую карту во взятке
pass/kept-card-is-owed-later: Сбережённая карта остаётся на руках, и в следующей взятке её могут потребовать
pass/choice-in-the-fifth-trick: Кто дважды спасовал, подходит к пятой взятке с тремя картами
pass/no-sixth-trick: На пятой взятке сдача кончается, хотя у обоих осталось по карте
pass/left-over-cards-are-gathered: Оставшиеся на руках карты в следующую сдачу не переходят
pass/no-second-go-in-the-trick: Спасовав, положить карту в ту же взятку уже нельзя
pass/not-by-a-later-leader: Кто взял взятку, не может спасовать вместо захода
crow/passing-a-card-is-no-shelter: Кто спасовал в двух взятках и не взял ни одной, кукарекает
payment/each-their-own-points: Четверо проигравших платят каждый за свои очки, и всё идёт победителю
payment/last-crow-is-paid-for: Штраф за последнюю сдачу входит в расчёт
payment/mid-deal: Если партия кончилась посреди сдачи, очки за её взятки списывают до расчёта
payment/nothing-from-a-loser-at-0: Проигравший, который тоже дошёл до нуля, не платит, но и выигрыша не делит
payment/also-by-those-who-sat-out: Кто пропускал последнюю сдачу, платит наравне с другими
stake/for-love: При нулевой ставке никто не платит, но победитель и петух всё равно есть
stake/high: Крупную ставку считают до копейки
rooster/made-by-the-last-crow: Последний штраф может сделать игрока петухом
rooster/not-whoever-crowed-last: Петух — тот, у кого больше всех очков, даже если он не кукарекал
rooster/tie-made-by-the-last-deal: Двое с равным счётом — петухи, а третий, у которого на очко меньше, — нет
rooster/all-four-losers: У четверых проигравших очков поровну, и все они петухи
rooster/sat-out: Петухом может стать и тот, кто пропускал последнюю сдачу
rooster/none-when-all-are-at-0: Если до нуля дошли все, петуха нет
rooster/with-one-point: Петухом можно стать и с одним очком, если больше ни у кого нет
phase/nothing-between-deals: Между сдачами можно только сдать карты
phase/no-new-deck-between-tricks: Между взятками, когда стол пуст, заново не сдают
phase/nothing-after-the-last-deal: После партии нельзя ничего, даже сдать заново
phase/cards-in-hand-after-the-match: Картами, оставшимися на руках после партии, ходить нельзя
refusal-order/phase-before-deck: Неполную колоду посреди сдачи отклоняют за то, что сдавать не время
refusal-order/phase-before-turn: Ход картой при обмене, да ещё вне очереди, отклоняют за то, что он не вовремя
refusal-order/phase-before-own-card: Сброс чужой карты в розыгрыше отклоняют за то, что он не вовремя
refusal-order/phase-before-pass-limit: Лишний пас до раздачи отклоняют за то, что он не вовремя
refusal-order/turn-before-own-card: Ход чужой картой вне очереди отклоняют из-за очереди
refusal-order/turn-before-stock-limit: Слишком большой сброс вне очереди отклоняют из-за очереди
refusal-order/turn-before-pass: Пас вне очереди отклоняют из-за очереди, что бы ещё он ни нарушал
refusal-order/turn-before-the-duties: Ход не в масть вне очереди отклоняют из-за очереди
refusal-order/own-card-before-stock-limit: Слишком большой сброс с чужой картой отклоняют из-за этой карты
refusal-order/six-discards: Шести разных своих карт для сброса не набрать
refusal-order/own-card-before-ace-lead: Заход с чужой карты вместо козырного туза отклоняют из-за этой карты
refusal-order/own-card-before-the-duties: Чужую карту не в масть отклоняют за то, что она чужая
refusal-order/pass-before-pass-limit: Лишний пас на своём заходе отклоняют потому, что на заходе не пасуют
refusal-order/pass-before-pass-limit-in-the-exchange: Лишний пас при обмене отклоняют за то, что он не вовремя
refusal-order/pass-before-pass-limit-in-a-trick: Лишний пас отвечающего отклоняют за то, что он не вовремя
refusal-order/follow-suit-before-must-beat: Мелкую карту другой масти отклоняют из-за масти, а нужной масти — из-за старшинства
refusal-order/follow-suit-before-highest-trump: Простую карту на заход с козыря отклоняют из-за масти
refusal-order/must-trump-before-overtrump: Если игрок мог перебить козырь, его снос отклоняют за то, что это не козырь
own-card/refused-exchange-leaves-the-stock: Отклонённый обмен колоду не трогает, и со второй попытки приходят те же карты
stock-limit/reshuffled-in-the-order-given: Из стасованного сброса карты добирают в том порядке, в каком они легли
stock-limit/no-reshuffle-while-it-lasts: Сброс не тасуют, если колоды хватает впритык или игрок при пустой колоде остаётся при своих
stock-limit/reshuffled-twice: Во второй раз за сдачу тасуют только то, что сбросили после первого
stock-limit/no-hand-that-sits-out-is-reshuffled: Карты того, кто пропускает сдачу, в сброс не идут
stock-limit/a-refusal-reshuffles-nothing: Если обмен отклонён, сброс остаётся на месте
stock-limit/five-for-the-dealer-of-four: Трое из четверых поменяли по пять карт, и сдающему тоже можно
stock-limit/no-discard-outlasts-a-walkover: Сброс из сдачи со взятками без игры в следующую сдачу не попадает
players/nobody: Без игроков партии не бывает
players/one-too-few: Одного игрока мало
players/one-too-many: Вшестером играть нельзя, хотя карт хватило бы
start-score/match-taken-up: Партию, прерванную между сдачами, продолжают с прежней записью
deck/no-cards: Пустая колода не принимается
deck/last-card-missing: Неполная колода не принимается, даже если до пропавшей карты дело бы не дошло
deck/all-cards-and-one-again: Все 36 карт и ещё одна повторная — это уже перебор
deck/double-deep-in-the-stock: Колода из 36 карт не принимается, если в ней повтор, пусть и в самом низу
deck/five-in-place-of-a-six: Колода из 36 разных карт не принимается, если одна из них — пятёрка
deck/same-dealer-tries-again: Колоду не приняли, и тот же игрок сдаёт из правильной
deck/checked-before-every-deal: Перед второй сдачей колоду проверяют так же, как перед первой
first-lead/past-two-who-sit-out: Первый заход минует всех спасовавших, переходя с последнего места на первое
turn/past-those-who-sit-out: В каждой взятке ходят только те, кто играет
turn/no-card-from-one-who-sits-out: Кто пропускает сдачу, во взятках не ходит
trick-winner/behind-empty-seats: Взятку берёт тот, чья карта старше, где бы ни сидели спасовавшие
pass/dealer-ends-the-exchange: Пас сдающего завершает обмен, как и любой другой последний ход
pass/back-in-for-the-next-deal: Кто пропустил сдачу, в следующей снова получает карты и ходит
crow/only-those-who-played: Из двоих без взяток кукарекает только тот, кто играл
walkover/before-the-dealers-turn: Четверо из пяти спасовали, и сдающий получает пять взяток, не сделав хода
walkover/dealer-passes-last: Сдающий пасует, и пять взяток получает единственный, кто менял карты
walkover/last-player-cannot-pass-too: Сдача кончается раньше, чем успел бы спасовать и последний игрок
walkover/not-with-two-left: Если из пятерых остались двое, сдачу играют
walkover/deal-moves-on: После взяток без игры очередь сдавать переходит как обычно
walkover/leaves-one-point: После взяток без игры из 6 очков остаётся одно, и партия продолжается
walkover/wins-with-the-fifth-trick: При 5 очках взятки без игры приносят победу
walkover/wins-with-tricks-to-spare: При 2 очках взятки без игры доводят счёт до нуля, но не ниже
exchange/each-draws-where-the-last-stopped: Каждый добирает с того места, где остановился предыдущий
exchange/discards-are-not-drawn-again: Добирают последние карты колоды, а сброс не трогают
exchange/no-discarding-what-is-yet-to-be-drawn: Нельзя за один обмен добрать карту и тут же её сбросить
exchange/pass-draws-nothing: Кто пропускает сдачу, ничего не добирает, и его карты в колоду не идут
stock-limit/enough-for-three: Втроём каждый может поменять все пять карт
stock-limit/one-fewer-than-the-stock: "В колоде четыре карты: три добрать можно"
stock-limit/as-many-as-the-stock: "В колоде четыре карты: четыре добрать можно"
stock-limit/one-more-than-the-stock: "В колоде четыре карты: пять добрать нельзя"
stock-limit/five-from-the-last-five: Последних пяти карт колоды хватает на полный обмен
stock-limit/one-left-for-the-dealer-of-four: Трое из четверых поменяли по пять карт, и сдающему осталась одна
stock-limit/nothing-from-an-empty-stock: При пустой колоде нельзя поменять даже одну карту
stock-limit/full-again-next-deal: Колода кончилась, но в следующей сдаче она снова полная
exchange-order/turns-go-on-without-a-stock: Колода кончилась, но очередь всё равно доходит до остальных
exchange-order/sitting-out-without-a-stock: Кому не осталось карт для обмена, тот всё равно может пропустить сдачу
ace-lead/ace-drawn-from-the-stock: С козырного туза надо заходить, даже если он пришёл при обмене
ace-lead/ace-was-the-turned-card: Сдающий открыл туза и, получив заход, обязан зайти с него
ace-lead/king-does-not-inherit: Когда козырный туз вышел, заходить с короля необязательно
ace-lead/first-trick-of-every-deal: Во второй сдаче первый заход тоже с козырного туза
ace-lead/owed-by-the-stand-in-leader: Кто заходит вместо спасовавшего, тоже обязан зайти с козырного туза
follow-suit/new-trick-new-suit: Масть прошлой взятки в следующей ни к чему не обязывает
must-beat/cards-of-the-last-trick-do-not-count: Перебивают карту этой взятки, что бы ни лежало в прошлой
must-beat/best-card-in-the-middle: Карта, которую надо перебить, может быть не первой и не последней во взятке
must-trump/suit-ran-out-in-play: У кого масть кончилась, тот в следующий раз бьёт её козырем
highest-trump/highest-that-is-left: На каждый заход с козыря кладут старший из оставшихся козырей
overtrump/highest-of-two-trumps: Перебить надо старший козырь во взятке, а не последний
trick-winner/lowest-card-against-three-discards: Шестёрка берёт взятку, если никто не положил ни масть, ни козырь
winner-leads/round-the-table: Заход переходит вслед за взяткой, от места к месту и дальше по кругу
ace-lead/first-lead-still-bound: При ace_lead=first_trick козырного туза потом можно придержать, но новую сдачу начинают с него
whole-deal/two-players: Тот, кто заходит, добирает козырного туза, выбивает козыри и берёт три взятки из пяти
whole-deal/three-players: Туза бьют козырем, а игрок, которому всё время приходится ходить в масть, кукарекает
whole-deal/three-players-by-house-rules: Сдача, в которой срабатывают четыре нестандартных правила
whole-deal/four-players: Сдающий дважды пасует и сохраняет козырь для последней взятки
whole-deal/five-players: Двое из пяти пропускают сдачу, а сдающий играет и кукарекает
whole-match/two-players/any-reading: Партия вдвоём, которая идёт одинаково при любом варианте правил
whole-match/two-players/passing-cards: Партия вдвоём с пасами во взятках, выигранная посреди сдачи
whole-match/two-players/sitting-out: Партия вдвоём, где каждый пас отдаёт сопернику взятки без игры
whole-match/three-players/any-reading: Партия втроём, которая идёт одинаково при любом варианте правил
whole-match/three-players/passing-cards: "Партия втроём: по два паса на всю игру, и последнюю сдачу доигрывают"
whole-match/four-players/any-reading: Партия вчетвером, которая идёт одинаково при любом варианте правил
whole-match/four-players/sitting-out: "Партия вчетвером: со слабыми картами пасуют, а победа приходит посреди сдачи"
whole-match/five-players/any-reading: Партия впятером, которая идёт одинаково при любом варианте правил
whole-match/five-players/sitting-out: "Партия впятером: со слабыми картами пасуют, а последнюю сдачу доигрывают"
