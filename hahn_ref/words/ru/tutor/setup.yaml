which: Начнём или изменим условия?
which-length: Выберите партию или измените условия.
start: Начать партию
length:
  short: Короткая
  medium: Средняя
  full: Полная
  own: Своя
deals: около {count} {count:сдачи|сдач|сдач}
players: "Игроки: {value}"
level: "Соперники: {value}"
coach: "Тренер замечает ошибки: {value}"
points: с {value} {value:очка|очков|очков}
stake: "Ставка: {value}"
pass: "Пас: {value}"
pass-card: на одну взятку
pass-deal: на всю сдачу
coach-on: да
coach-off: нет

levels:
  random: слабые, ходят наугад
  rules: средние, ходы не считают
  search: сильные, считают ходы
