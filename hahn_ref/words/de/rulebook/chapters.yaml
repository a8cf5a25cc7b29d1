dealing: Vorbereitung und Geben
exchange: Der Tausch
tricks: Die Stiche
passing: Das Passen
scoring: Wertung und Ende
table: Ordnung am Tisch
