trumps: "Козыри: {trump:suit}"
seat: Место {seat}
to-act: "Место {seat}: ходит"
sits-out: "Место {seat}: пропускает сдачу"
no-card: Карт пока нет
pass: пас
state:
  playable: можно положить
  forbidden: класть нельзя
  winning: берёт взятку
  faulty: спорный ход
  marked: обратите внимание
