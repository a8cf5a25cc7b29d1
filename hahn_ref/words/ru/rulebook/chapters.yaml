dealing: Подготовка и раздача
exchange: Обмен
tricks: Розыгрыш
passing: Пас
scoring: Счёт и конец партии
table: Порядок за столом
