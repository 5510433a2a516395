name-faramir = Faramir
    .gen = Faramira
    .acc = Faramira
    .dat = Faramirowi
    .ins = Faramirem
name-ambush = Zasadzka
name-stealthy = Skrytymi ścieżkami
name-wisdom_of_the_eldar = Mądrość Eldarów
card-faramir =
    .ambush = Po podróży z oddziałem może od razu zaatakować, nie zużywając akcji. W tej bitwie wydaj { COUNT($cost) }, by zmienić wynik kości na Triumf. Możesz to powtarzać.
    .stealthy = Szlak z kosztem jest dla niego o 1 symbol tańszy. Ukrycie Froda kosztuje tyle co zwykle.
    .wisdom_of_the_eldar = Akcja, raz na turę, w przystani: weź ze stosu odrzuconych kartę Odporności tej krainy.

move-ambush = Wydaj Ostrożność i zmień wynik „{ NAME($face) }” na Triumf
move-wisdom_of_the_eldar = Odzyskaj kartę „{ NAME($card) }”
obstacle-no_options-wisdom_of_the_eldar = Wśród odrzuconych nie ma karty Odporności tej krainy.

rule-asked-faramir = tańsze szlaki, wziąć kartę ze stosu odrzuconych
