# The tutor's files in a browser.
refused: >-
  NOT SAVED: this browser will not store anything. You can go on, but download your files before
  you close or reload this page.
strange: this is no progress, match, score sheet or settings file of the tutor

loaded:
  progress: The progress in the file is added to yours.
  sheet: The score sheet is loaded. You find it where you keep score.
  match: The match is loaded. If it is unfinished, you can resume it from the menu.
  settings: The settings are loaded.
  other-settings: The settings are loaded. Your earlier ones are kept as {copy}.
