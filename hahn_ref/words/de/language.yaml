name: Deutsch
name-in-english: German
plurals: 1 .*
decimal-mark: ","
percent: "{number} %"
and: "{others} und {last}"
or: "{others} oder {last}"
none: keine
