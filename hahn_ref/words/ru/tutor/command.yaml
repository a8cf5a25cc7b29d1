why: почему
rule: правило
hint: подсказка
solution: ответ
coach: тренер
more: подробнее
grade: разбор
change: изменить …
dispute: спор
last-trick: взятка
sheet: запись
undo: отмена
redo: вернуть
previous: раньше
jump: перейти
save: экспорт
settings: настройки
language: язык / language
back: назад
quit: выход
