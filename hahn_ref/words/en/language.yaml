name: English
name-in-english: English
# A regular expression for the numbers that take each form; the first that fits counts.
# Russian has three: '(\d*[02-9])?1 (\d*[02-9])?[2-4] .*'
plurals: 1 .*
decimal-mark: .
percent: "{number}%"
and: "{others} and {last}"
or: "{others} or {last}"
none: none
