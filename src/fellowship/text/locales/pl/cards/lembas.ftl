name-lembas = Lembasy
card-lembas = Jeden z bohaterów aktywnego gracza zyskuje { $extra_actions } dodatkowe akcje.
card-solo-lembas = Frodo albo drugi bohater tej tury zyskuje { $extra_actions } dodatkowe akcje.

prompt-share_lembas = Kto zje lembasy i zyska { $extra_actions } darmowe akcje?
move-share_lembas-pick_character = Daj lembasy { DAT($character) }

rule-lembas =
    .ruling = Nie dostanie ich bohater, który według zasady 4 + 1 ustąpił już drugiemu, ale może je dostać ten, który tylko zużył swoje akcje. W grze jednoosobowej: bohater ze znacznikiem albo Frodo.
rule-asked-lembas = dodatkowe akcje, więcej akcji, chleb elfów
