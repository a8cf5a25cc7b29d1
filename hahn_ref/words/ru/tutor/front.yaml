confirm: Готово
proceed: Дальше
play: Пойти
pass: Пас
discard: Сбросить
keep: При своих
trumps: Козырь
turned: Открытая карта
stock: Колода
trick: Взятка
hand: На руках
dealer: Сдающий
points: Очки
tricks: Взятки
passes: Пасы
passes-left: Осталось пасов
sat-out: Пропуск
house-rules: Домашние правила
open-rule: Открыть правило
more: Прибавить
fewer: Убавить
name: Имя
add-player: Добавить игрока
remove-player: Убрать игрока
