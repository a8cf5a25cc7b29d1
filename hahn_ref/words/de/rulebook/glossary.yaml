terms:
  match:
    word: Partie
    meaning: Alle Runden von {start} {start:Punkt|Punkten} bis zur Abrechnung.
  deal:
    word: Runde
    meaning: Einmal Geben, der Tausch und fünf Stiche.
  dealer:
    word: Geber
    meaning: Wer die Karten gibt; er tauscht als Letzter.
  stock:
    word: Talon
    meaning: Die nicht verteilten Karten, von denen nachgezogen wird.
  exchange:
    word: Tausch
    meaning: Der Teil der Runde, in dem jeder einmal Karten tauschen darf.
  discard:
    word: ablegen
    meaning: Beim Tausch eine Karte weglegen.
  stand-pat:
    word: behalten
    meaning: Keine Karte tauschen. Das ist kein Passen.
  trick:
    word: Stich
    meaning: Jeder, der mitspielt, kommt einmal dran; auch die Karten, die dabei fallen.
  lead:
    word: ausspielen
    meaning: Die erste Karte eines Stichs legen. Sie heißt das Ausspiel.
  follow:
    word: zugeben
    meaning: Eine Karte in einen Stich legen, zu dem ein anderer ausgespielt hat.
  follow-suit:
    word: bedienen
    meaning: Eine Karte der ausgespielten Farbe zugeben.
  go-higher:
    word: überbieten
    meaning: Mit einer Karte bedienen, die höher ist als alle dieser Farbe im Stich.
  trumps:
    word: Trumpf
    meaning: Die Farbe, die eine Runde lang über den drei anderen steht.
  plain-suit:
    word: Fehlfarbe
    meaning: Jede Farbe außer Trumpf.
  trump:
    word: stechen
    meaning: Auf eine ausgespielte Fehlfarbe Trumpf zugeben.
  overtrump:
    word: überstechen
    meaning: Höher stechen als alle, die schon gestochen haben.
  throw:
    word: abwerfen
    meaning: Eine Karte zugeben, die weder bedient noch sticht.
  duty:
    word: Pflicht
    meaning: Eine Regel, die einschränkt, welche Karten man spielen darf.
  sit-out:
    word: aussetzen
    meaning: Mit `pass=deal` nach dem Passen an der Runde nicht teilnehmen.
  crow:
    word: krähen
    meaning: "{crow} {crow:Punkt|Punkte} dazubekommen, weil man keinen Stich gemacht hat."
  stake:
    word: Einsatz
    meaning: Was ein Punkt am Ende kostet.
  rooster:
    word: Hahn
    meaning: Wer am Ende am schlechtesten steht. Russisch петух, wie das Spiel.
  ruling:
    word: Festlegung
    meaning: Ein Teil der Regeln, der von uns stammt und nicht aus der Quelle.
  reading:
    word: Lesart
    meaning: Je ein Wert für jede der Optionen.

# What is meant by each word that the source mistranslates.
mistranslations:
  trick: Stich
  dealer: Geber
  trick-play: Stichspiel
  points: Punkte
  lead: Ausspiel
  order-of-the-cards: Rangfolge
  higher: höher, am höchsten
  court-cards: Bube, Dame, König, Ass (T ist also keine Zehn)
  cut: abgehoben
  in-turn: reihum
  discards: legt ab
  to-trump: stechen
  to-pass: passen
  score-sheet: Punktestand
  roubles: 100 Rubel
