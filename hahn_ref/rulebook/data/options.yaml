# Why each option is open, and its values in brief. The details are rulings of the rules concerned.
pass:
  title: {en: What a pass is, de: Was Passen heißt}
  reason:
    en: >-
      The source describes passing as not putting down a card (S17), which sounds like one trick.
      In all the related games, though, a player who passes stays out of the whole deal.
    de: >-
      Die Quelle beschreibt das Passen als Verzicht darauf, eine Karte zu legen (S17); das klingt
      nach einem einzelnen Stich. In allen verwandten Spielen setzt aber die ganze Runde aus, wer
      passt.
  values:
    card:
      en: A follower may skip one trick and keep their cards.
      de: Wer nicht ausspielt, darf einen Stich auslassen und behält seine Karten.
    deal:
      en: Instead of exchanging, a player may sit out the deal.
      de: Statt zu tauschen, darf man die Runde aussetzen.

pass_limit:
  title: {en: How long two passes must last, de: Wie lange zweimal Passen reichen muss}
  reason:
    en: >-
      The source allows a player "in the game" two passes and names no period (S17). Its word for
      game means a single deal in S1 and S6, but the whole match in H5.
    de: >-
      Die Quelle erlaubt, „im Spiel“ zweimal zu passen, und nennt keinen Zeitraum (S17). Mit Spiel
      meint sie in S1 und S6 eine Runde, in H5 aber die ganze Partie.
  values:
    renewed:
      en: A player gets both passes back after each deal that they did not sit out.
      de: Nach jeder Runde, die man nicht ausgesetzt hat, darf man wieder zweimal passen.
    match:
      en: A player has two passes for the whole match.
      de: Man darf in der ganzen Partie nur zweimal passen.

cannot_beat:
  title: {en: When you cannot go higher, de: Wenn man nicht überbieten kann}
  reason:
    en: >-
      The source asks for a higher card of the suit led, and for a trump when that is lacking
      (S13). It leaves open what is lacking: the suit, or only a higher card of it.
    de: >-
      Die Quelle verlangt eine höhere Karte der ausgespielten Farbe und, wo sie fehlt, einen Trumpf
      (S13). Offen bleibt, was da fehlt: die Farbe oder nur die höhere Karte.
  values:
    follow:
      en: A player with only lower cards of the suit led follows suit with one of them.
      de: Wer von der ausgespielten Farbe nur niedrigere Karten hat, bedient mit einer davon.
    trump:
      en: A player with only lower cards of the suit led must trump, if they have a trump.
      de: Wer von der ausgespielten Farbe nur niedrigere Karten hat, muss stechen, wenn er kann.

beat_when_trumped:
  title: {en: Going higher in a trumped trick, de: Überbieten im gestochenen Stich}
  reason:
    en: >-
      Once a trick is trumped, a higher card of the suit led is wasted. The source asks for it
      without exception (S13), while Bourré lets the player off.
    de: >-
      Ist ein Stich schon gestochen, so ist eine höhere Karte der ausgespielten Farbe verschenkt.
      Die Quelle verlangt sie ausnahmslos (S13), Bourré dagegen nicht.
  values:
    required:
      en: A follower must go higher in the suit led even after someone has trumped.
      de: Überbieten muss man auch dann, wenn schon jemand gestochen hat.
    free:
      en: After someone has trumped, a follower need not go higher in the suit led.
      de: Hat schon jemand gestochen, muss man nicht mehr überbieten.

overtrump:
  title: {en: Trumping after another player, de: "Stechen, wenn schon gestochen ist"}
  reason:
    en: >-
      The source demands a trump and says nothing of its height (S13). In Bourré and in Loo it has
      to beat the trumps already played, where possible.
    de: >-
      Die Quelle verlangt einen Trumpf und sagt nichts über seine Höhe (S13). Bei Bourré und Loo
      muss man überstechen, wenn man kann.
  values:
    free:
      en: A player who must trump may play any trump.
      de: Wer stechen muss, darf jeden Trumpf nehmen.
    required:
      en: A player who must trump has to beat the trumps in the trick, if they can.
      de: Wer stechen muss, muss überstechen, wenn er kann.

trump_lead:
  title: {en: Following a trump lead, de: Trumpf bedienen}
  reason:
    en: >-
      The source calls for the highest trump (S14). But it is a translation, and the Russian word
      likely to be behind it, старший, serves for both "highest" and "higher".
    de: >-
      Die Quelle verlangt den höchsten Trumpf (S14). Sie ist aber übersetzt, und das russische
      Wort, das wohl dahintersteht, старший, heißt sowohl „höchster“ als auch „höherer“.
  values:
    highest:
      en: On a trump lead, each follower plays the highest trump that they hold.
      de: Auf ein Trumpfausspiel gibt jeder seinen höchsten Trumpf zu.
    higher:
      en: On a trump lead, a follower need only beat the best trump so far, if they can.
      de: Auf ein Trumpfausspiel muss man nur überbieten, wenn man kann.

ace_lead:
  title: {en: When the trump ace must be led, de: Wann das Trumpf-Ass heraus muss}
  reason:
    en: >-
      The duty (S11) comes straight after a sentence that covers the first lead as well as the
      later ones (S10), and could refer to the first alone or to them all.
    de: >-
      Die Pflicht (S11) steht gleich hinter einem Satz, der vom ersten Ausspiel und von den
      späteren handelt (S10). Gemeint sein kann das erste allein oder jedes.
  values:
    always:
      en: A leader with the trump ace must lead it, in any trick.
      de: Wer ausspielt und das Trumpf-Ass hat, muss es bringen, gleich in welchem Stich.
    first_trick:
      en: A leader with the trump ace must lead it only in the first trick of a deal.
      de: Das Trumpf-Ass muss nur bringen, wer zum ersten Stich einer Runde ausspielt.

finish:
  title: {en: When the match ends, de: Wann die Partie endet}
  reason:
    en: >-
      The source gives the match to whoever is first to write off their points (S18), and that can
      happen in the middle of a deal. The related games finish the deal.
    de: >-
      Nach der Quelle gewinnt, wer seine Punkte zuerst abgeschrieben hat (S18), und das kann mitten
      in einer Runde geschehen. In den verwandten Spielen wird die Runde zu Ende gespielt.
  values:
    trick:
      en: The match ends with the trick that brings a player to 0.
      de: Die Partie endet mit dem Stich, der einen Spieler auf 0 bringt.
    deal:
      en: The deal in which a player reaches 0 is played to its end.
      de: Die Runde, in der ein Spieler auf 0 kommt, wird zu Ende gespielt.
