choose: wählen
mark: markieren
space: Leertaste
control-c: Strg-C
play: spielen
answer: OK
proceed: weiter
read-on: weiterlesen
keep: alle behalten
discard: "{count} ablegen"
type: Zahl eintippen
or-type: "oder tippen: Pik Dame"
