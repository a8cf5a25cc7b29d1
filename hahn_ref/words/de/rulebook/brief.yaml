quoted: "„{name}“"
start: Anfangsstand {value}
crow: "{value} fürs Krähen"
pass:
  card: Passen im Stich
  deal: Aussetzen
pass_limit:
  renewed: Passen erneuert sich
  match: zweimal Passen pro Partie
cannot_beat:
  follow: auch niedriger bedienen
  trump: überbieten oder stechen
beat_when_trumped:
  required: immer überbieten
  free: nach Trumpf nur bedienen
overtrump:
  free: jeder Trumpf genügt
  required: Überstechen ist Pflicht
trump_lead:
  highest: höchster Trumpf muss
  higher: höherer Trumpf genügt
ace_lead:
  always: Trumpf-Ass muss immer
  first_trick: Trumpf-Ass nur im 1. Stich
finish:
  trick: Schluss bei 0
  deal: letzte Runde ausspielen
short_stock:
  limit: Talon kann ausgehen
  reshuffle: Abgelegtes neu mischen
