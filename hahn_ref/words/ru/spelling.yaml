rank:
  6: шесть
  7: семь
  8: восемь
  9: девять
  10: десять
  J: вальта вальту вальтом вальте
  Q: дамою
  K: ""
  A: ""
# The tutor's smallest cards show two letters of the suit.
suit:
  C: т к тр tr трефей крести крестей крестям крестями крестях кресты
  D: б бу bu буби бубей бубям бубями бубях
  H: ч че ch черви черв
  S: п в пи пикей вини виней виням винями винях
adjective: {C: трефов крестов, D: бубнов, H: червов червонн, S: пиков винов виннов}
adjective-endings: ая ой ую ый ого ому ым ом
between-rank-and-suit: "-"
between-cards: и или
articles: ""
read-as: "{word} здесь — {card:bare-card}."
write-it-out: "Если имели в виду {others:either-card/acc}, напишите полностью."

look-alikes: а=a в=b е=e ё=e к=k м=m н=h о=o р=p с=c т=t у=y х=x
# ЙЦУКЕН, by the place of each key. But р, о and х count as the keys that they look like.
keyboard: >-
  й=q ц=w у=e к=r е=t н=y г=u ш=i щ=o з=p ф=a ы=s в=d а=f п=g л=k д=l я=z ч=x с=c м=v и=b т=n ь=m
  р=p о=o х=x
# The ace is written out, as a Latin T is not read.
stand-ins: >-
  «=" »=" —=- №=No.
  Т_треф=Tuz_tref Т_бубен=Tuz_buben Т_червей=Tuz_chervey Т_пик=Tuz_pik
  а=a б=b в=v г=g д=d е=e ё=e ж=zh з=z и=i й=y к=k л=l м=m н=n о=o п=p р=r с=s т=t у=u ф=f х=kh
  ц=ts ч=ch ш=sh щ=shch ъ= ы=y ь= э=e ю=yu я=ya
  А=A Б=B В=V Г=G Д=D Е=E Ё=E Ж=Zh З=Z И=I Й=Y К=K Л=L М=M Н=N О=O П=P Р=R С=S Т=T У=U Ф=F Х=Kh
  Ц=Ts Ч=Ch Ш=Sh Щ=Shch Ъ= Ы=Y Ь= Э=E Ю=Yu Я=Ya
