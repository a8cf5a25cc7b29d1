name: Deutsch
plurals: 1 .*
decimal-mark: ","
and: "{others} und {last}"
or: "{others} oder {last}"
none: keine
