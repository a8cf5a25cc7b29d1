unknown:
  rule or option: нет такого правила или спорного места — {word}
  lesson: нет урока {word}
  level: нет уровня {word}
  rule: нет правила {word}
  case: нет сценария {word}
  option: нет спорного места {word}
  value: у {option} нет значения {word}
  key: неизвестный ключ {word}
  other: неизвестное значение {word} ({kind})
mistakes: "{count} {count:ошибка|ошибки|ошибок}:"
too-many-mistakes: "{count} {count:ошибка|ошибки|ошибок}, дальше файл не проверялся:"
meant: "{cause}; может быть, «{word}»?"
choices: "{cause}; есть такие: {words}"

lesson-number: нет урока {word}; укажите номер от 1 до {count}
no-drill: на правило {rule} упражнений нет; см. `hahn rules {rule} --lang ru`
no-match: здесь нет сохранённой партии
no-folder: после --data-dir укажите папку
setting: "{word}: нужно писать ИМЯ=ЗНАЧЕНИЕ, например pass=deal"
house-number: "для {name} нужно целое число от {least} до {most}, а не {word}"
set-twice: "для {option} задано сразу два значения: {first} и {second}"

no-suit: "{word} — не масть; напишите «трефы», «бубны», «червы» или «пики» либо ♣, ♦, ♥ или ♠"
no-rule: "{cause}; полный список покажет `hahn rules --lang ru`"
no-card: "{word} — не карта; напишите достоинство и масть, например «дама пик» или «10 червей»"
mixed-card: "{word} — не карта; напишите {card} или {spelt} ({language})"
ten-or-ace: "{word}: латинская T — это десятка, а русская — туз; напишите 10{suit} или A{suit}"
low-card: "карты {word} в колоде нет: младшая карта — шестёрка"

hand-size: карт на руках бывает от 1 до {most}, а не {count}
trick-size: до хода игрока карт во взятке не больше {most}, а не {count}
held-and-played: "{card:card} есть и в --hand, и в --trick, а в колоде такая карта одна"
card-twice: "{card:card} встречается дважды, а в колоде такая карта одна"

missing: нет такого файла или папки
missing-meant: нет такого файла или папки; может быть, {path}?
no-file: это не файл
no-pdf: Hahn не создаёт PDF; сохраните страницу как .html и распечатайте её в PDF из браузера
unreadable: "не удаётся прочитать: {why}"
unwritable: "не удаётся записать: {why}"
too-big: файл больше допустимых {mebibytes} МиБ
no-text: Hahn не может прочитать этот файл как текст; сохраните его в UTF-8
damaged-text: это не текст в кодировке {encoding}; сохраните файл в UTF-8
empty: файл пуст
several-documents: в файле несколько документов
no-scenario: в файле нет ни одного сценария
no-script: в файле только проверки жребия и видимости карт, а игры, которую можно показать, нет
newer: формат {number} слишком новый для этой версии Hahn; обновите программу
bad-deal: эта раздача нарушает правило {rule}

yaml: "ошибка в YAML: {why}"
document: документ
item: "{name}, элемент списка"
no-key: "{name}: не хватает ключа '{word}'"
must-be:
  single: "{name}: нужно одно значение, а в файле {found}"
  number: "{name}: нужно целое число не длиннее 15 цифр, а в файле {found}"
  from: "{name}: нужно число не меньше {least}, а в файле {found}"
  between: "{name}: нужно число от {least} до {most}, а в файле {found}"
  flag: "{name}: нужно true или false, а в файле {found}"
  list: "{name}: нужен список, а в файле {found}"
  mapping: "{name}: нужен словарь из ключей и значений, а в файле {found}"
found: {empty: пусто, list: список, mapping: словарь}
