## What a move will cost, said before it is made: in the page, the terminal, hints and advice

stakes-loss =
    { $cause ->
        [haven_fell] The haven { AT($haven) } will fall
        [they_tricks_us] Gollum will cry betrayal
        [put_on_the_ring] The Ring will weigh on Frodo
        [empty_deck] The player deck has run out
        [empty_supply] The supply will run out of shadow troops
        [skies_darken] The Eye is already on Frodo
       *[other] { NAME($cause) }
    }: −{ $hope } hope
stakes-loses = This loses the game
stakes-may-lose = Chance of losing the game: { $chance }
stakes-search =
    Frodo faces a search of { $dice } { $dice ->
        [one] die
       *[other] dice
    }
stakes-in-all = In all, with the certain loss below:
    .avoided = No dice are rolled. With them, and the certain loss below, it would be:
page-confirm-cost = { $move }?
    .text = This costs hope for certain.
    .yes = Do it
