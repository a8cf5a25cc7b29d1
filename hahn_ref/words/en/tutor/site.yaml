# What the site says without the tutor's Python: before that has started, or when it has stopped.
name: Hahn
title: "Hahn: learn the card game"
about: >-
  Hahn is a Russian card game of tricks and trumps. Each trick that you take brings your score
  down, and the first to reach zero wins. Learn it here in five minutes, play against the computer,
  or keep the score at your own table.
loading: Loading the tutor. After this visit it works offline too.
cannot-start: >-
  The tutor cannot start. Check your connection and reload the page. If that does not help, try a
  newer browser, with JavaScript turned on.
stopped: The tutor has stopped. Reload the page to go on from what was last saved.
reload: Reload
