refused: >-
  NICHT GESPEICHERT: Dieser Browser speichert nichts. Du kannst weitermachen, aber lade deine
  Dateien herunter, bevor du die Seite schließt oder neu lädst.
strange: das ist kein Lernstand, keine Partie, kein Spielzettel und keine Einstellungsdatei des Tutors

loaded:
  progress: Der Lernstand aus der Datei ist zu deinem hinzugekommen.
  sheet: Der Spielzettel ist geladen. Du findest ihn beim Anschreiben.
  match: Die Partie ist geladen. Ist sie noch offen, kannst du sie im Menü fortsetzen.
  settings: Die Einstellungen sind geladen.
  other-settings: Die Einstellungen sind geladen. Deine bisherigen bleiben als {copy} erhalten.
