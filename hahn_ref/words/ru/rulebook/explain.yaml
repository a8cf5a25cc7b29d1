plain-suit:
  the-best: старшая {led:one-of-suit}
  no-suit: нет {led:suit/gen}
  your-only: ваша единственная {led:one-of-suit}
trump-suit:
  the-best: старший козырь
  no-suit: нет козырей
  your-only: ваш единственный козырь

plainly-allowed: По правилу «{rule}» можно положить {card:card/acc}.
plainly-refused: "{card!c:card} нарушает правило «{rule}». Положите {held:either-card/acc}."
plainly-also: Действует и правило «{rule}».

lead-only-card: "{card!c:card} — ваша единственная карта, с неё и заходите."
lead-freely: "Заходите с {card:card/gen}, если хотите: козырного туза у вас нет, так что выбор за вами."
lead-freely-later: >-
  Можно зайти с {card:card/gen}: после первой взятки даже с козырного туза заходить необязательно.
lead-ace: "{card!c:card} — козырный туз, поэтому{when} заходить надо с него."
ace-not-led: >-
  {card!c:card} для захода не годится: у вас козырный туз, и{when} заходить надо с него —
  с {held:cards/gen}.
to-the-first-trick: " в первой взятке"

not-the-suit: >-
  {card!c:card} — не в масть: зашли с {lead:card/gen}. Положите {held:either-card/acc}.
trumps-too-soon: >-
  Козырять {card:card/ins} нельзя: зашли с {lead:card/gen}, а эта масть у вас есть. Положите
  {held:either-card/acc}.
trumps-though-higher: >-
  Козырять {card:card/ins} нельзя: {the_best} во взятке — {best:card}, и вы можете перебить
  в масть {higher:either-card/ins}.
follows-alone: "{card!c:card} — в масть: зашли с {lead:card/gen}, а это {your_only}."
follows-low: "{card!c:card} — в масть, и этого достаточно: у вас {no_suit} старше {best:card/gen}."
follows-trumped: >-
  {card!c:card} — в масть, и этого достаточно: во взятке уже лежит козырь, {best_trump:card}, так что
  перебивать {best:card/acc} необязательно.
no-trump-instead: А козырей у вас нет.

too-low: >-
  {card!c:card} не годится, надо перебить: {the_best} во взятке — {best:card}, а у вас есть
  {held:cards}.
goes-higher: "Пока {the_best} во взятке — {best:card}, а {card:card} идёт в масть и перебивает."
higher-though-trumped: Перебивать надо, хотя во взятке уже лежит козырь, {best_trump:card}.

void: зашли с {lead:card/gen}, а у вас {no_suit}
nothing-higher: у вас {no_suit} старше {best:card/gen}
not-a-trump: >-
  {card!c:card} — не козырь. {lack!c}, поэтому надо бить козырем: {held:either-card/ins}.
following-is-not-enough: >-
  {card!c:card} — в масть, но этого мало. {lack!c}, поэтому надо бить козырем:
  {held:either-card/ins}.
trumps: "{card!c:card} — козырь. {lack!c}, поэтому надо бить козырем."
even-in-vain: Это обязательно, хотя {best_trump:card/acc} вам и не перебить.
need-not-overtrump: Перебивать {best_trump:card/acc} необязательно.
undertrumps: >-
  {card!c:card} не годится: {best_trump:card/acc} надо перебить, если есть чем, а у вас есть
  {held:cards}.
overtrumps: >-
  {card!c:card} перебивает {best_trump:card/acc}. {lack!c}, поэтому надо бить козырем, а чужой козырь — перебивать, если есть чем.

highest-trump: >-
  {card!c:card} — ваш старший козырь. Его и надо класть, раз зашли с козыря, с {lead:card/gen}.
not-highest-trump: >-
  {card!c:card} не годится: зашли с козыря, с {lead:card/gen}, и надо класть свой старший козырь —
  {held:cards/acc}.

also:
  must-beat: К тому же надо перебить {best:card/acc}.
  overtrump: К тому же надо перебить чужой козырь — {best_trump:card/acc}.
  highest-trump: На заход с козыря кладут свой старший козырь.

throw: "Можно снести {card:card/acc}: зашли с {lead:card/gen}, а у вас {no_suit}, и козырей тоже нет."
throw-on-trumps: "Можно снести {card:card/acc}: зашли с {lead:card/gen}, а козырей у вас нет."

this-deal: в этой сдаче
this-match: в этой партии
passes-left:
  0: "{period} у вас ещё два паса"
  1: "{period} у вас остался один пас"
  2: "{period} вы уже потратили оба паса"
deals-sat-out:
  0: подряд разрешено пропустить две, и эта будет первой
  1: подряд разрешено пропустить две, и эта будет второй
  2: две последние сдачи вы пропустили, так что эту придётся играть
may-pass: "Можно спасовать и не класть карту: {count}."
may-sit-out: "Можно спасовать и пропустить сдачу: {count}."
no-pass-left: "Пасовать нельзя: {count}."
leader-passes: "Пасовать нельзя: заход ваш, и карту положить придётся."
pass-too-early: >-
  При обмене не пасуют, пас бывает только во взятке. Не хотите менять карты — останьтесь при своих.
pass-too-late: >-
  Пасовать уже поздно: пас означает пропуск всей сдачи, и объявляют его вместо обмена.

so-many-cards:
  0: ни одной карты
  1: одну карту
  2: две карты
  3: три карты
  4: четыре карты
  5: пять карт
stand-pat: "Можно остаться при своих: менять карты необязательно."
exchange: Можно сбросить {cards:cards/acc} и добрать из колоды {so_many}.
stock-short: "Сбросить {cards:cards/acc} нельзя: из колоды можно добрать только {so_many}."
stock-empty: "Сбросить {cards:cards/acc} нельзя: колода кончилась."

not-held: У вас нет {cards:cards/gen}.
named-twice: Сбросить {cards:cards/acc} можно только один раз.

match-over: Партия окончена.
not-dealt: Сначала надо сдать карты.
still-exchanging: "Ходить {cards:cards/ins} ещё рано: обмен не закончен."
exchange-over: Обмен закончен, уже идёт розыгрыш.
sitting-out: "Ход не ваш: эту сдачу вы пропускаете."
exchange-goes-round: >-
  Сейчас не ваша очередь: карты меняют по кругу и один раз, первым — сосед слева от сдающего,
  последним — сдающий.
not-your-first-lead: >-
  Ход не ваш: первым заходит ближайший слева от сдающего игрок, который участвует в сдаче.
not-your-lead: "Ход не ваш: заходит тот, кто взял предыдущую взятку."
had-your-turn: "Ход не ваш: в этой взятке вы уже ходили."
turn-to-come: "Ваша очередь ещё не подошла: ходят по часовой стрелке."

deal-under-way: Эта сдача ещё не доиграна.
deck-lacks: В колоде не хватает {cards:cards/gen}.
deck-has-extra: "В колоде есть лишние карты: {cards:cards}."
