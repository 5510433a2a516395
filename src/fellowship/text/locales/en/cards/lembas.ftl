name-lembas = Lembas
card-lembas = One of the current player's characters gets { $extra_actions } extra actions.
card-solo-lembas = Frodo or this turn's other character gets { $extra_actions } extra actions.

prompt-share_lembas = Who eats the lembas, for { $extra_actions } free actions?
move-share_lembas-pick_character = Give the lembas to { NAME($character) }

rule-lembas =
    .ruling = It cannot go to a character whom the 4 + 1 order has shut out, though it may go to one whose counted actions are spent. Solo, it goes to the marked character or Frodo.
rule-asked-lembas = extra actions, more actions, elven bread
