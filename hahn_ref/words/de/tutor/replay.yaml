title: Wiedergabe
which: Welches Szenario?
which-match: Welche Partie?
scenario: Szenario
log: Protokoll
opening: >-
  Hier geht es um: {rules}. Du siehst immer die Karten des Spielers, der gerade dran ist, und mit
  „du“ ist er gemeint.
fails: Dieses {source} widerspricht den Regeln, zuerst in Schritt {step}. Mit g springst du dorthin.
no-table: Mit {players} {players:Spieler|Spielern} geht Hahn nicht, also beginnt die Partie gar nicht erst.
table: Das Szenario erwartet, dass {players} Spieler abgelehnt werden, aber die Regeln erlauben sie.
to-move: "{who!c} ist am Zug."
holds: "{who!c} {who:hat|hast} {cards:cards}."
tries: "{who!c} {who:will|willst} {deed}."
bad-deal: So darf nicht gegeben werden.
allowed: erlaubt ist
refused: abgelehnt wird
refused-by: nach der Regel {rule} abgelehnt wird
judged: Das {source} erwartet zu Recht, dass dies {wanted}.
misjudged: Das {source} erwartet aber, dass dies {wanted}.
agrees: "Wie im Szenario erwartet: {fields}."
differs: Das {source} erwartet für {field} {wanted}, nach den Regeln ist es aber {actual}.
absent: Das {source} erwartet für {field} {wanted}, aber in dieser Phase gibt es das nicht.
passed: Ende. Das {source} stimmt mit den Regeln überein.
failed: Ende. Das {source} stimmt nicht mit den Regeln überein.
