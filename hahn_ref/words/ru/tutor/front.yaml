confirm: Готово
proceed: Дальше
play: Ходить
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
no-cards: Карт нет
menu: Меню
close: Закрыть
rulebook: Полные правила
share: Поделиться
share-link: Поделиться ссылкой
copied: Скопировано
licences: Лицензии
files: Ваши файлы
about-files: >-
  Ваши успехи, партии и записи хранятся только в этом браузере. Скачайте их, чтобы сберечь копию или
  продолжить на другом устройстве или в терминале.
download: Скачать
load: Загрузить файл
