title: "Lektion {number}: {title}"
own-table: "Hier gilt die Standardregel. An deinem Tisch ist es anders: {meaning}"
passed: Lektion bestanden. Gut gemacht!
shown: "Das kannst du ohne Hilfe: {rules}."
to-drill: "Das sitzt noch nicht: {rules}. Es zählt nur, was auf Anhieb und ohne Hilfe klappt."
to-repeat: Das ging noch nicht auf Anhieb und ohne Hilfe. Zum Bestehen versuch es noch einmal.
drill: Jetzt üben
again: Noch einmal von vorn
leave: Zurück zum Menü

list:
  which: Welche Lektion?
  passed: bestanden
  solved: "{solved} von {total} gelöst"
