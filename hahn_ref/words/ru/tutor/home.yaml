title: "«Петух»: учимся играть"
welcome: Добро пожаловать!
again: Рады вас видеть.
which: Чем займёмся?
begin: Начать учиться
go-on: Учиться дальше
resume: Доиграть партию
play: Сыграть партию
learn: Обучение
lessons: Уроки
drills: Упражнения
review: Повторение
progress: Успехи
rules: Правила

detail:
  resume: сдача {number}
  play: против компьютера
  learn: уроки, упражнения, успехи
  lessons: любой на выбор
  drills: расклады на каждое правило
  review: повторить {count} {count:правило|правила|правил}
  progress: что вы уже освоили
  rules: вкратце или по одному

browse:
  all: Вся игра вкратце
  which: О чём почитать?
