## What a move will cost, said before it is made: in the page, the terminal, hints and advice

stakes-loss =
    { $cause ->
        [haven_fell] Przystań { AT($haven) } upadnie
        [they_tricks_us] Gollum zwietrzy zdradę
        [put_on_the_ring] Pierścień zaciąży Frodowi
        [empty_deck] Talia gry się wyczerpała
        [empty_supply] W zasobach zabraknie oddziałów cienia
        [skies_darken] Oko już spogląda na Froda
       *[other] { NAME($cause) }
    }: nadzieja −{ $hope }
stakes-loses = Ten ruch przegrywa grę
stakes-may-lose = Ryzyko przegranej: { $chance }
stakes-search =
    Froda czeka poszukiwanie: { $dice } { $dice ->
        [one] kość
       *[other] kości
    }
stakes-in-all = Łącznie z pewną stratą podaną niżej:
    .avoided = Nie będzie rzutu. Z rzutem i pewną stratą podaną niżej byłoby:
page-confirm-cost = { $move }?
    .text = Ten ruch na pewno kosztuje nadzieję.
    .yes = Wykonaj
