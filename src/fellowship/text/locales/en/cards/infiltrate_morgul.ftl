name-infiltrate_morgul = Infiltrate Minas Morgul
card-infiltrate_morgul =
    .goal = Minas Morgul is a haven.
    .rule = It may be Captured for { COUNT($other_price) } instead.
    .reward = Reveal the top { $revealed } shadow cards, remove any of them from the game, and put the rest back in any order.

prompt-banish_shadow_cards = You may remove any of these shadow cards from the game.
move-banish = Remove from the game: { NAME($card) }
move-banish_shadow_cards-done = Put the rest back
