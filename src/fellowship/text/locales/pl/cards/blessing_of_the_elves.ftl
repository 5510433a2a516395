name-blessing_of_the_elves = Zdobądźcie błogosławieństwo elfów
card-blessing_of_the_elves =
    .goal = Akcja { AT($location) }, w obecności innego bohatera: wydaj { COUNT($cost) }.
    .reward = Każdy gracz, który ma bohatera { AT($location) }, bierze żeton Przyjaźni.
card-solo-blessing_of_the_elves =
    .reward = Weź żeton Przyjaźni.

prompt-share_blessing = Żetonów Przyjaźni nie starczy dla wszystkich. Kto weźmie jeden?
move-blessing_of_the_elves = Zdobądź błogosławieństwo elfów
event-ability_used-blessing_of_the_elves = { NAME($character) } { AGREE($character, "prosi", "proszą") } elfów o błogosławieństwo
