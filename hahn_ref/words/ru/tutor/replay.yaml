title: Просмотр
which: Какой сценарий?
which-match: Какая партия?
scenario: сценарий
log: журнал
opening: "Правила: {rules}. На каждом шаге вы смотрите на стол глазами того, чей ход."
fails: >-
  Этот {source} расходится с правилами. Первое расхождение — на шаге {step}, перейти к нему можно
  клавишей g.
no-table: В «Петуха» нельзя играть, когда игроков {players}, так что партия не начинается.
table: По сценарию нельзя играть, когда игроков {players}, а по правилам можно.
to-move: Ходит {who}.
holds: "{who!c} {who:держит|держите} на руках {cards:cards/acc}."
tries: "{who!c} {who:пробует|пробуете} {deed}."
bad-deal: Так сдавать нельзя.
allowed: можно
refused: нельзя
refused-by: нельзя по правилу {rule}
judged: "{source!c} прав: так {wanted}."
misjudged: Но {source} утверждает, что так {wanted}.
agrees: "Всё как в сценарии: {fields}."
differs: "{source!c} утверждает, что {field} — {wanted}, а по правилам выходит {actual}."
absent: "{source!c} утверждает, что {field} — {wanted}, но на этом этапе такого поля нет."
passed: Конец. {source!c} сходится с правилами.
failed: Конец. {source!c} расходится с правилами.
