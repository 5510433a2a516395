## What the cards have in common. Each card's own words are in its file under cards/

card-heading =
    .start = Początek
    .setup = Przygotowanie
    .goal = Warunek
    .rule = Do czasu wypełnienia
    .reward = Nagroda
card-timing =
    .any = W dowolnej chwili
    .rolls = W dowolnej chwili, także podczas rzutu
    .actions = W fazie akcji
card-region = Wydaj ją gdziekolwiek jako symbol { GEN($symbol) }, zamień na żeton w ramach przygotowań albo przekaż więzią drużyny { AT($region) }.

## The shadow's cards

card-advance = Każdy oddział cienia na trasie ({ NAME($line) }) idzie o 1 pole dalej. Potem bitwy wszędzie, gdzie stoją na niej obie strony.
card-reinforce = Umieść oddział cienia { AT($location) }, chyba że to przystań. Jeśli są tam obie strony, bitwa. Potem poniższy rozkaz.
card-order-eye = Oko przenosi się do krainy Froda. Jeśli już tam jest, następuje poszukiwanie.
card-order-hunt = Dwa najbliższe Nazgûle spoza krainy Froda zbliżają się do niego o 1 krainę.
card-order-deploy = { $count } Nazgûle lecą do krainy z Okiem: z Mordoru, a w razie braku z największej grupy.
card-darkening =
    .threat = Znacznik zagrożenia idzie o 1 pole dalej.
    .eye = Jeśli Oko jest w krainie Froda, tracicie { COUNT("hope", $hope) }. Jeśli nie, trafia do niej.
    .troops = Umieść { COUNT("shadow", $count) } { AT($location) }. Jeśli są tam sojusznicy, bitwa.
    .shuffle = Odrzucone karty cienia wracają potasowane na wierzch talii.

## Objectives. Needs, held and extra troops, and reward tokens and hope are added from the engine

card-needs = W grze { AGREE($character, "bierze", "biorą") } udział { NAME($character) }.
card-held = Połóż na tej karcie { COUNT($troops) } z zasobów.
card-extra-shadow = Dołóż { COUNT("shadow", $count) } { AT($location) }.
card-held-return = Oddziały z tej karty wracają do zasobów.
card-reward-tokens =
    Aktywny gracz bierze { $count ->
        [one] żeton
        [few] { $count } żetony
       *[many] { $count } żetonów
    } { GEN($symbol) }.
card-reward-hope = Zyskujecie { COUNT("hope", $count) }.

## What is said instead in a solo game

card-solo-region = Wydaj ją gdziekolwiek jako symbol { GEN($symbol) } albo zamień na żeton w ramach przygotowań { AT($region) }.
