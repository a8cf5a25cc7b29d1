quoted: «{name}»
start: "игра с {value} {value:очка|очков|очков}"
crow: "штраф {value} за кукареку"
pass:
  card: пас на одну взятку
  deal: пас на всю сдачу
pass_limit:
  renewed: пасы возвращаются
  match: два паса на партию
cannot_beat:
  follow: в масть, даже младшей
  trump: перебивай или бей козырем
beat_when_trumped:
  required: перебивать всегда
  free: после козыря можно младшей
overtrump:
  free: годится любой козырь
  required: козырь надо перебивать
trump_lead:
  highest: нужен самый старший козырь
  higher: хватит козыря постарше
ace_lead:
  always: заход всегда с туза козырей
  first_trick: с туза козырей лишь в 1-й взятке
finish:
  trick: на нуле партия окончена
  deal: последнюю сдачу доигрывают
short_stock:
  limit: колода может кончиться
  reshuffle: сброс тасуют заново
