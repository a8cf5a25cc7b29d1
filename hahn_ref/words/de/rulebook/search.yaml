# en/rulebook/search.yaml says what these lists do.
spellings: ae=a oe=o ue=u ß=s
endings: e en er es em n s t et st te ten ter tes ste sten ster ung ungen end
forms: >-
  gewonnen=gewinnen gestochen=stechen überboten=überbieten überstochen=überstechen gibt=geben
  gegeben=geben abgeworfen=abwerfen wirft=werfen gepasst=passen getauscht=tauschen gekräht=krähen
  gemischt=mischen ausgespielt=ausspielen gespielt=spielen gezahlt=zahlen ausgesetzt=aussetzen
  abgelegt=ablegen gezogen=ziehen verloren=verlieren
fillers: >-
  der die das den dem ein eine einen ich man mein meine es ist sind zu von in im am bei mit und oder
  wenn wie was wann wer welche warum kann darf muss soll habe hat wird passiert viele

asked:
  players: wie viele Spieler
  rank: höchste Karte, Rangfolge
  deal: wie viele Karten
  exchange: Karten wechseln
  first-lead: wer fängt an, wer beginnt, wer kommt raus
  must-trump: kann nicht bedienen, Farbe nicht bedienen, Farbe fehlt
  free-discard: kann nicht bedienen, Farbe nicht bedienen, Farbe fehlt, kein Trumpf
  trick-winner: wer gewinnt den Stich
  pass: aussteigen
  trick-point: Wertung, Punkte, zählen
  crow: Wertung, kein Stich, Strafe
  win: wie gewinnt man, Ziel, Spielende
  payment: Geld, Abrechnung
  rooster: Verlierer, verlieren
