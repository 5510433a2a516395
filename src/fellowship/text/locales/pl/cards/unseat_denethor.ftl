name-unseat_denethor = Obalcie Denethora
card-unseat_denethor =
    .goal = Akcja { AT($location) }, w obecności innego bohatera: wydaj { COUNT($cost) }.
    .reward = Umieść w Minas Tirith do { $added } oddziałów Gondorczyków.

move-unseat_denethor = Obal Denethora
event-ability_used-unseat_denethor = { NAME($character) } { AGREE($character, "obala", "obalają") } Denethora
