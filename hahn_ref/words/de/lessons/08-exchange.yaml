title: Der Tausch
summary: Vor den Stichen darf jeder reihum bis zu fünf Karten tauschen, solange der Talon reicht.

step-1:
  say: >-
    Etwas haben wir bisher übersprungen. Bevor die erste Karte fällt, darf jeder einmal sein Blatt
    verbessern: der *Tausch*. Er beginnt links vom Geber, also beim Nächsten, und der Geber kommt
    zuletzt. Anna hat gegeben.

step-2:
  say: >-
    Boris hat zwei getauscht. Du darfst beliebige Karten *ablegen*, auch keine, und ziehst ebenso
    viele vom *Talon*, dem Stapel der übrigen Karten. Trümpfe und Asse behält man gern.
  question: Leg deine drei kleinen Karten ab.
  hint: Behalte {KH}, denn das ist Trumpf, und {AS}. Markiere den Rest.

step-3:
  say: Anna hat als Geberin zuletzt getauscht. Wer zuerst tauschen durfte, spielt jetzt aus.

step-4:
  say: >-
    Zu viert oder fünft kann der Talon knapp werden, und niemand darf mehr ablegen, als er noch
    hergibt. Du hast gegeben und kommst deshalb zuletzt.

step-5:
  say: Du hast vier schwache Karten, wirst aber nicht alle los. Tausch, so viel du darfst.
