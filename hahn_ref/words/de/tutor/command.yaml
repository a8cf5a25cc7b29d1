why: warum
rule: Regel
hint: Tipp
solution: Lösung
coach: Rat
more: mehr
grade: Rückblick
change: ändern …
dispute: Disput
last-trick: Stich
sheet: Zettel
undo: Rücknahme
redo: zurückholen
previous: vorher
jump: springen
save: Export
settings: Einstellungen
language: Sprache / language
back: zurück
quit: Ende
