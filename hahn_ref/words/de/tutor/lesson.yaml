title: "Lektion {number}: {title}"
passed: Lektion bestanden. Gut gemacht!
missed: >-
  {count} {count:Lösung hast|Lösungen hast} du dir zeigen lassen. Zum Bestehen mach die Lektion
  später noch einmal.
again: Diese Lektion noch einmal
leave: Zurück zum Menü
flawless: Eine ganze Runde ohne einen einzigen falschen Zug!
refusals: >-
  Du hast die Runde zu Ende gespielt. {count} {count:Zug war|Züge waren} nicht erlaubt; unter
  „Wiederholen“ im Menü kommen diese Regeln noch einmal dran.

list:
  which: Welche Lektion?
  passed: bestanden
  solved: "{solved} von {total} gelöst"
