choose: выбор
mark: отметить
space: Пробел
control-c: Ctrl-C
play: ход
answer: ОК
proceed: дальше
read-on: читать дальше
keep: при своих
discard: сбросить {count}
type: введите число
or-type: или наберите, например, Дп
