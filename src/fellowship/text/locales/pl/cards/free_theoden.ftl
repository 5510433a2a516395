name-free_theoden = Uwolnijcie umysł Théodena
card-free_theoden =
    .goal = Akcja { AT($location) }, w obecności innego bohatera: wydaj { COUNT($cost) }.
    .reward = Umieść w Edoras do { $added } oddziałów Rohirrimów.

move-free_theoden = Uwolnij umysł Théodena
event-ability_used-free_theoden = { NAME($character) } { AGREE($character, "uwalnia", "uwalniają") } umysł Théodena
