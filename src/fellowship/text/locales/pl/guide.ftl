## The page "How to win". It states no finding of its own: those come from the measurements.

guide-title = Jak wygrać
guide-lead = Co wynika z partii rozegranych przez komputer (łącznie { $games }). Gra dobrze, ale nie bezbłędnie, a wasza drużyna może znaleźć inne drogi.
guide-command = Polecenie, które daje te liczby
guide-keys = W jego wyniku szukaj: { $keys }.
guide-which = Ustawienia
guide-choose = Porażki, tempo i otwarcia dla
guide-setup = { home-player-count } · { $level }
guide-rates = Jak często wygrywa
    .how = Zadania i postacie są losowe, z wyjątkiem pierwszej gry. Tu i niżej kreska wokół kropki to przedział 95%: o tyle mógł ją przesunąć los tych partii.
    .won = Wygrane
    .of = { $wins } z { $games }

## Losing

guide-losses = Jak zwykle się przegrywa
    .how = Przegrane: { $lost } z { $games }. Grę kończy utrata ostatniej nadziei, ale ta stracona wcześniej waży tyle samo.
    .cause = Przyczyna
    .ended = Zabrała ostatnią nadzieję
    .hope = Strata nadziei na partię
guide-cause-haven_fell = Upada przystań
    .remedy = Każda kosztuje 3 nadziei. Sprawdź na liniach cienia, dokąd zmierza wróg, i wzmocnij to miejsce albo zaatakuj, zanim tam dotrze.
guide-cause-search = Poszukiwanie Froda
    .remedy = Wydawaj Ostrożność na kroki z największą liczbą kości, a Frodo niech czeka w przystani, gdzie Ujawnienie nic nie kosztuje.
guide-cause-empty_supply = W zasobach brakuje oddziałów cienia
    .remedy = Każdy oddział, którego nie można dodać, kosztuje 1 nadziei. Atakuj, by wracały do zasobów, nawet tam, gdzie nic nie zagraża przystaniom.
guide-cause-empty_deck = Kończy się talia gry
    .remedy = Każda brakująca karta kosztuje 1 nadziei. Wcześnie przekazuj Odporność graczowi Froda i trzymaj tempo podane niżej.
guide-cause-skies_darken = Mroczne niebo, gdy Oko patrzy na Froda
    .remedy = To kosztuje 2 nadziei. Atak w innym regionie odciąga Oko.
guide-cause-final_search = Ostatni rzut
    .remedy = Za każdą brakującą nadzieję dochodzi w nim jedna kość. Najpierw odzyskaj nadzieję i zachowaj Przyjaźń na pomoc Sama.
guide-cause-other = Próby, Pierścień i inne karty

## Pace

guide-pace = Tempo zwycięstwa
    .how = Połowa wygranych partii doszła tak daleko najpóźniej w tej turze. Tura należy do jednego gracza.
    .stage = Etap
    .turn = Tura w wygranych
    .lost = Przegrane, które tu doszły
guide-milestone = Etap
    .first_objective = Pierwsze zadanie wykonane
    .other_objectives = Został tylko Pierścień
    .resistance = Gracz Froda ma 5 symboli Odporności
    .mordor = Frodo jest w Mordorze
    .last_throw = Ostatni rzut

## Openings

guide-openings = Otwarcia
    .how = Co komputer robi każdą postacią w pierwszej rundzie, w której każdy gracz ma jedną turę, i w jakiej części partii. Najlepsze otwarcie waszego rozdania pokaże podpowiedź.
    .who = Postać
    .does = Najczęściej, poza podróżą
    .ends = Gdzie kończy rundę

## Cards

guide-card = Karta
guide-points = Punkty
guide-worse-better = gorzej · lepiej
guide-between = { $low } … { $high }
guide-needs = wymaga: { NAME($who) }
guide-untold = za mało partii
guide-none-stand-out = Żadna z tych kart nie wybija się ponad przypadek.
guide-characters = Postacie
    .helps = Silniejsze od większości: { $names }.
    .hurts = Słabsze od większości, w rękach komputera: { $names }.
    .how = O ile punktów procentowych zmienia się odsetek wygranych, gdy postać zastępuje przeciętną. Policzone ze wszystkich partii z losowymi kartami ({ $games }), bez wpływu zadań, które jej wymagają. Szara może nie robić różnicy.
guide-objectives = Zadania
    .helps = Łatwiejsze od większości: { $names }.
    .hurts = Trudniejsze od większości: { $names }.
    .how = To samo dla każdego zadania, bez wpływu postaci, której wymaga, z tych samych partii ({ $games }).
