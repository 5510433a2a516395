name-infiltrate_morgul = Zinfiltrujcie Minas Morgul
card-infiltrate_morgul =
    .goal = Minas Morgul jest przystanią.
    .rule = Można je zdobyć także za { COUNT($other_price) }.
    .reward = Odkryj { $revealed } wierzchnie karty cienia, usuń z gry dowolne z nich, a resztę odłóż w dowolnej kolejności.

prompt-banish_shadow_cards = Możesz usunąć z gry dowolne z tych kart cienia.
move-banish = Usuń z gry kartę „{ NAME($card) }”
move-banish_shadow_cards-done = Odłóż resztę na talię
