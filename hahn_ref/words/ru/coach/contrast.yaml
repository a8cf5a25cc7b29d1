why: "Это лучше, чем {move}: {why}"
fault: "А если {move}? {fault}"
over: "Это лучше, чем {move}: {gain}."
over-yours: "Это лучше вашего хода: {gain}."
brings: Так {gains:series}.
price: Правда, {prices:series}, но дело того стоит.

difference:
  sit-out: вы не играете эту сдачу
  stay-in: вы остаётесь в игре
  keep: вы оставляете себе {kept:cards/acc}
  keep-good: вы оставляете себе {kept:cards/acc} (шанс на взятку — {kept_chance:percent})
  keep-the-better: >-
    вы оставляете себе {kept:cards/acc} (шанс на взятку — {kept_chance:percent}), а не
    {given:cards/acc} ({given_chance:percent})
  keep-instead: вы оставляете себе {kept:cards/acc}, а не {given:cards/acc}
  play: вы не пасуете, а кладёте {given:cards/acc}
  play-and-keep: вы кладёте {given:cards/acc}, а {kept:cards/acc} бережёте
  draw: вы меняете {given:cards/acc}
  draw-for-poor: вы избавляетесь от {given:cards/gen} (шанс на взятку — всего {given_chance:percent})

gain:
  tricks: больше взяток ({better:decimal} против {worse:decimal})
  this-trick: больше шансов на эту взятку ({better:percent} против {worse:percent})
  later-tricks: больше взяток в дальнейшем ({better:decimal} против {worse:decimal})
  crow: ниже риск остаться без взятки ({better:percent} против {worse:percent})
  passes: уходит меньше пасов ({better:decimal} против {worse:decimal})
  won: больше шансов выиграть партию в этой сдаче ({better:percent} против {worse:percent})
  lost: ниже риск проиграть партию в этой сдаче ({better:percent} против {worse:percent})

loss:
  tricks: меньше взяток ({better:decimal} против {worse:decimal})
  this-trick: меньше шансов на эту взятку ({better:percent} против {worse:percent})
  later-tricks: меньше взяток в дальнейшем ({better:decimal} против {worse:decimal})
  crow: выше риск остаться без взятки ({better:percent} против {worse:percent})
  passes: уходит больше пасов ({better:decimal} против {worse:decimal})
  won: меньше шансов выиграть партию в этой сдаче ({better:percent} против {worse:percent})
  lost: выше риск проиграть партию в этой сдаче ({better:percent} против {worse:percent})
