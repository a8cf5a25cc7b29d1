name: Hahn
title: "Hahn: das Kartenspiel lernen"
about: >-
  Hahn ist ein russisches Kartenspiel mit Stichen und Trümpfen. Jeder Stich senkt deinen
  Punktestand, und wer zuerst bei null ist, gewinnt. Lerne es hier in fünf Minuten, spiele gegen den
  Computer oder schreibe an deinem eigenen Tisch an.
loading: Der Tutor wird geladen. Nach diesem Besuch läuft er auch ohne Netz.
cannot-start: >-
  Der Tutor kann nicht starten. Prüfe die Verbindung und lade die Seite neu. Hilft das nicht,
  versuche es mit einem neueren Browser, in dem JavaScript eingeschaltet ist.
stopped: Der Tutor ist stehen geblieben. Lade die Seite neu, dann geht es beim zuletzt Gespeicherten weiter.
reload: Neu laden
