name: Русский
name-in-english: Russian
plurals: '-?(\d*[02-9])?1 -?(\d*[02-9])?[2-4] .*'
decimal-mark: ","
percent: "{number} %"
and: "{others} и {last}"
or: "{others} или {last}"
none: нет
