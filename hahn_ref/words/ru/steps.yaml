# The steps of a feature file that begins with `# language: ru`. ../en/steps.yaml has the notation.
#
# A name is never declined, so the player is always the subject. A past tense takes either gender.
# A card may stand in any case.

given:
  seating: |
    за столом [сидит|сидят] {names}
    {names} [сидит|сидят] за столом
  dealer: |
    [сдает|сдаёт] {player}
    {player} [сдает|сдаёт]
  stake: "ставка[ —| -|:|] {number}[ рубль| рубля| рублей|] за очко"
  earlier_scores: "[счет|счёт] перед сдачей[ —| -|:|] {scores}"
  earlier_passes: "в прошлых сдачах {player}[ уже] {times}[ раз| раза|] пасовал[а|]"
  just_dealt: "карты только что сданы"
  trumps: |
    козыр[ь|и][ -|:|| —] {suit}
    {suit}[ -|| —] козыр[ь|и]
  turned: "сдающий [вскрыл|открыл] {card}"
  part_of_hand: "среди прочих карт {player} держит {cards}"
  whole_hand: "{player} держит[ на руках] {cards}"
  stock: "сверху в колоде [лежит|лежат] {cards}"
  exchange_over: "обмен [окончен|закончен]"
  sitting_out: "{players} [пропускает|пропускают] сдачу"
  trick_number: |
    [идет|идёт] {number} взятка
    [идет|идёт] взятка {number}
  earlier_tricks: "[первую взятку|прошлые взятки] [взял|взяла|взяли] {players}"
  passed_tricks: "{player} [пасовал|пасовала|спасовала|спасовал] во [взятке|взятках] {numbers}"
  leader: |
    заходит {player}
    {player} заходит
  has_played: |
    {player} [зашла|зашел|зашёл] [со|с] {card}
    {player} положил[а|] {card}
  has_passed: "{player} спасовал[а|]"

when:
  deal: "[снова ]сдают карты"
  deal_from: "сдают из колоды, в которой сверху [лежит|лежат] {cards}"
  discard: "{player} сбрасывает {cards}"
  reshuffle: "сброс тасуют, и он ложится так: {cards}"
  exchange: "{player} меняет {number} карт[у||ы]"
  stand_pat: "{players} [остается|остаётся|остаются] при своих"
  all_stand_pat: "[все остальные|остальные|все] остаются при своих"
  sit_out: "{players} [пропускает|пропускают] сдачу"
  play: |
    {player} [заходит|ходит] [со|с] {card}
    {player} [кладет|отвечает|сносит|кладёт] {card}
  pass_the_trick: "{player} пасует"
  tricks_go_to: "[взятку|взятки] [берет|берёт|берут] {players}"
  play_out: "сдачу доигрывают до конца"
  many_lots: "первого сдающего много раз выбирают жребием"
  many_shuffles: "колоду много раз тасуют и снимают"
  many_views: "каждый игрок смотрит на стол во многих сдачах"

then:
  to_deal: |
    [сдает|сдаёт] {player}
    {player} [сдает|сдаёт]
  to_exchange: |
    карты меняет {player}
    {player} меняет карты
  to_lead: |
    заходит {player}
    {player} заходит
  to_play: |
    ходит {player}
    {player} ходит
  trumps: |
    козыр[ь|и][ -|:|| —] {suit}
    {suit}[ -|| —] козыр[ь|и]
  hand: |
    {player} держит[ на руках] {cards}
    {player} [остается|остаётся] без карт
  stock: "в колоде[ остается| остаётся|] {number} карт[а|ы|]"
  trick: "во взятке [лежит|лежат] {cards}"
  may_exchange: "{player} может [поменять|обменять] [не больше|до] {number} карт[ы|]"
  may_play: "{player} может [зайти только со|зайти только с|положить только] {cards}"
  may_play_any: "{player} может [зайти с любой карты|положить любую карту]"
  may_pass: "{player} может [пропустить сдачу|спасовать|пасовать]"
  pass_count: "{player} имеет на счету {number} пас[|ов|а]"
  takes_the_trick: |
    взятку [берет|берёт] {player}
    {player} [берет|берёт] взятку
  tricks_taken: "{player}[ уже] взял[а|] {number} [взятку|взяток|взятки]"
  score: "{player} имеет {number} очк[о|а|ов]"
  scores: "[счет|счёт][ —| -||:] {scores}"
  winner: |
    {player} выигрывает партию
    партию выигрывает {player}
  roosters: |
    петух[и|][ -|:|| —] {players}
    {players}[ -|| —] петух[и|]
    петуха нет
  pays: "{player} платит {number}[ рубль| рубля|| рублей]"
  collects: "{player} получает {number}[ рубль| рубля|| рублей]"
  no_match: "партию начать нельзя (players)"
  deal: "сдавать нельзя ({rule})"
  no_short_deck: "колоду без {cards} сдавать нельзя ({rule})"
  no_long_deck: "колоду, в которую добавили {any_cards}, сдавать нельзя ({rule})"
  no_false_deck: "колоду с {any_card} вместо {card} сдавать нельзя ({rule})"
  discard: |
    {player} не может сбросить {any_cards} ({rule})
    {player} не может остаться при своих ({rule})
  exchange: "{player} не может [поменять|обменять] {number} карт[у||ы] ({rule})"
  no_play: "{player} не может [зайти со|зайти с|положить] {any_cards} ({rule})"
  no_pass: "{player} не может [пропустить сдачу|спасовать|пасовать] ({rule})"
  fair_lot: "все места выпадают одинаково часто"
  fair_shuffle: "любой порядок карт выпадает одинаково часто"
  own_hand_seen: "каждый видит свои карты"
  nothing_leaks: "никто не видит карт, которые от него скрыты"

words:
  and: и
  or: или
  numbers:
    0: ноль нуль нуля
    1: один одна одну одно одной первая 1-я
    2: два две двух вторая 2-я
    3: три трёх трех третья 3-я
    4: четыре четырёх четырех четвёртая четвертая 4-я
    5: пять пяти пятая 5-я
  times: {1: один однажды, 2: два дважды}
  no-names: все остальные никто
  name-column: случай
  note-column: примечание
  no-slips: "давно дан дана даны дало дно рано пусто пуста пуст путь правила: сценарии: функции: свойства: значение:"
