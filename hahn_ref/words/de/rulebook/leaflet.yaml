# `hahn rules --sheet`. All of it must fit on one page, so keep a translation as short as this.
title: Hahn
motto: Die Regeln an diesem Tisch
standard: Standardlesart
low: niedrig
high: hoch

# A rule's id, and then the values under which the text holds. A rule's texts make one point, which
# may take in the rules next to it.
rules:
  players: Zwei bis fünf spielen, jeder für sich, mit 36 Karten von der Sechs bis zum Ass.
  start-score: Jeder beginnt mit {start} {start:Punkt|Punkten}. Vereinbart, was ein Punkt wert ist.
  first-dealer: Der erste Geber wird ausgelost, danach gibt jeweils sein linker Nachbar.
  deal: Mischen, abheben und jedem einzeln fünf Karten geben, links beginnend. Der Rest ist der Talon.
  trump: "Der Geber zeigt seine letzte Karte und behält sie: Ihre Farbe ist Trumpf."

  exchange: >-
    Links vom Geber beginnend, darf jeder einmal bis zu fünf Karten ablegen und zieht ebenso viele
    vom Talon.
  stock-limit short_stock=limit: Man darf nur so viele ablegen, wie noch im Talon liegen.
  stock-limit short_stock=reshuffle: >-
    Reicht der Talon nicht, kommen erst die abgelegten Karten der Vorgänger gemischt darunter.

  first-lead pass=card: Es gibt fünf Stiche, im Uhrzeigersinn. Links vom Geber wird zuerst ausgespielt.
  first-lead pass=deal: >-
    Es gibt fünf Stiche, im Uhrzeigersinn. Der erste Mitspielende links vom Geber spielt aus.
  winner-leads: Wer den Stich macht, spielt zum nächsten aus.
  ace-lead ace_lead=always: Das Ausspiel ist frei, aber wer das Trumpf-Ass hat, muss es ausspielen.
  ace-lead ace_lead=first_trick: >-
    Das Ausspiel ist frei. Nur zum ersten Stich muss das Trumpf-Ass ausspielen, wer es hat.
  follow-suit: Man muss bedienen und, wenn es geht, die höchste Karte dieser Farbe überbieten.
  follow-suit beat_when_trumped=required: Das gilt auch, wenn schon gestochen ist.
  follow-suit beat_when_trumped=free: Ist schon gestochen, entfällt das Überbieten.
  must-trump cannot_beat=follow: Wer nicht bedienen kann, muss stechen.
  must-trump cannot_beat=trump: >-
    Wer nicht bedienen oder nicht überbieten kann, muss stechen, wenn er Trumpf hat.
  must-trump overtrump=free: Jeder Trumpf genügt.
  must-trump overtrump=required: Wer überstechen kann, muss es tun.
  free-discard: Wer weder die Farbe noch Trumpf hat, wirft beliebig ab.
  highest-trump trump_lead=highest: Wird Trumpf ausgespielt, gibt jeder seinen höchsten zu.
  highest-trump trump_lead=higher: Wird Trumpf ausgespielt, genügt jeder, der überbietet.
  trick-winner: Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe.

  pass pass=card: >-
    Wer nicht ausspielt, darf mit jeder Hand passen, statt eine Karte zu legen. Im nächsten Stich
    ist er wieder dabei.
  pass pass=deal: Statt zu tauschen, darf man passen und die Runde aussetzen. Die Karten kommen beiseite.
  pass-limit pass=card pass_limit=renewed: In jeder Runde darf man zweimal passen.
  pass-limit pass=deal pass_limit=renewed: Aussetzen darf man höchstens zwei Runden hintereinander.
  pass-limit pass_limit=match: In der ganzen Partie darf man zweimal passen.
  walkover pass=deal: Passen alle anderen, bekommt der Letzte kampflos fünf Stiche.

  trick-point: Jeder Stich zieht sofort einen Punkt ab, bis hinunter auf 0.
  crow pass=card: >-
    Wer nach dem fünften Stich keinen hat, kräht und bekommt {crow} {crow:Punkt|Punkte} dazu.
  crow pass=deal: >-
    Wer mitspielt und nach dem fünften Stich keinen hat, kräht und bekommt {crow} {crow:Punkt|Punkte}
    dazu.
  win finish=trick: Wer zuerst auf 0 kommt, gewinnt; mit diesem Stich ist Schluss.
  win finish=deal: Wer zuerst auf 0 kommt, gewinnt; die Runde wird aber zu Ende gespielt.
  payment: Die anderen zahlen dem Sieger jeden Restpunkt.
  rooster: Wer die meisten Punkte hat, ist der Hahn.

score:
  title: Spielzettel
  date: Datum
  stake: Ein Punkt zählt
  name: Name
  deal: Runde
  tricks: Stiche
  points: Punkte
  start: Anfang
  payment: Zahlt
  passes: Für jedes Passen einen Kreis ankreuzen.
