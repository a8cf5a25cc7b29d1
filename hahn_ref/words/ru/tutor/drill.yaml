title: "Упражнение: {rule}"
numbered: "{title}, вопрос {number}"
tally: "С первого раза: {right} из {asked}. {rule}: {streak} из {needed} подряд."
mastered: "С первого раза: {right} из {asked}. {rule}: освоено!"

review:
  nothing: Повторять пока нечего. Сюда попадают правила, в которых вы ошиблись.
  done: Вот и всё. Вы освоили все правила, в которых ошибались.

progress:
  summary: >-
    Пройдено уроков: {passed} из {lessons}. Освоено правил: {mastered} из {rules}. Чтобы освоить
    правило, нужно ответить верно {needed} {needed:раз|раза|раз} подряд.
  which: Какое правило отработать?
  new: ещё не пробовали
  learning: верно {right} из {total}
  review: верно {right} из {total}, повторить
  mastered: верно {right} из {total}, освоено
