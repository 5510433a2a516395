name-ride_with_the_eored = Bitwy éoredu
card-ride_with_the_eored =
    .goal = Na tej karcie leżą { COUNT("shadow", $count) }.
    .rule = Gdy atak Éomera z udziałem Rohirrimów usuwa oddziały cienia, możesz położyć jeden na tej karcie: najwyżej po jednym za Rohan i każdą sąsiednią krainę.
    .reward = Wracają one do zasobów.

part-ridden_down = Oddziały cienia rozbite przez Éomera: { $have } z { $need }

rule-ride_with_the_eored =
    .valor = Oddział Rohirrimów musi być na polu na początku ataku. Liczą się też wrogowie usunięci Walecznością.
