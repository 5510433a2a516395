## Looking back on a game

review-title = Analiza
review-back = Wróć do gry
review-unfinished = W toku
review-chart = Szansa na wygraną
    .told = Szacowana szansa na wygraną zmieniła się z { $first } na { $last }. Liczby dla każdej tury są w zakładce „Ta tura”.
review-progress = Ocenione tury: { $done } z { $all }
review-again = Spróbuj ponownie
review-decisions = Decyzje
    .note = Punkty procentowe zyskane lub stracone względem ruchów, które wybrałby komputer.
review-luck = Kości i karty
    .note = O ile punktów procentowych kości i karty wypadły lepiej lub gorzej, niż można było oczekiwać.
review-unsplit = Bez oceny
    .note = Tury, w których poprawiano pozycję albo wykonano ruch niedozwolony według obecnych zasad.

## Stepping

review-moment = Chwila rozgrywki
    .value = { $turn }, ruch { $moment } z { $last }
review-turn-back = Turę wstecz
review-step-back = Krok wstecz
review-step-on = Krok dalej
review-turn-on = Turę dalej
review-start = Początek. Idź krok dalej, przeciągnij po wykresie albo wybierz punkt zwrotny.
review-deal = Przygotowanie gry
review-branch = Graj stąd
    .note = Nowa gra od tej chwili, z nowymi rzutami i kartami. Ta gra zostaje bez zmian.

## The verdict

review-tab-points = Punkty zwrotne
review-tab-mistakes = Błędy
review-mistakes = Błąd to ciąg ruchów oceniony niżej niż ruchy komputera o więcej, niż wynosi niepewność szacunku.
    .none = Bez błędów: nic, co zagrano, nie wypada gorzej od ruchów komputera o więcej, niż wynosi niepewność szacunku.
    .wait = Błędy pojawiają się w miarę oceniania tur.
review-tab-turn = Ta tura
review-wait = Punkty zwrotne pojawią się po ocenie wszystkich tur. Tymczasem możesz przeglądać rozgrywkę.
review-wait-turn = Ta tura czeka na ocenę.
review-unplayed = Nie wykonano jeszcze żadnego ruchu.
review-no-choice = W tej turze nie było decyzji do oceny.
review-points =
    { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
review-points-key = Punkty to punkty procentowe szansy na wygraną. Wpływ decyzji oraz wpływ kości i kart dają razem zmianę w turze.
review-point-decisions = Decyzje
    .ill = Kosztowna decyzja
    .well = Świetna decyzja
review-point-luck = Los
    .ill = Pech
    .well = Szczęście
review-point-quiet = Spokojna tura
review-rating = Na tle komputera
    .even = W najważniejszej chwili wykonane ruchy były mniej więcej tak dobre jak ruchy komputera.
    .worse = W najważniejszej chwili wykonane ruchy wypadają o { $points } pkt proc. gorzej niż ruchy komputera.
    .better = W najważniejszej chwili wykonane ruchy wypadają o { $points } pkt proc. lepiej niż ruchy komputera.
    .others = Pozostałe decyzje w tej turze dają { $others }, czyli razem { $all }.
review-played = Tak zagrano
review-planned = Tak zagrałby komputer
review-agreed = Komputer zagrałby tak samo
review-on-map = Na mapie

## What the estimate rests on

review-how = Skąd te liczby?
review-basis = Na czym opiera się szacunek
review-basis-chance = Linia
    .text = Szansa, że komputer wygrałby, gdyby na początku danej tury przejął wszystkie miejsca. Planuje on turę, a wynik ocenia mała sieć neuronowa wyuczona na grach komputera. Wie tylko to, co wiedzieli gracze.
review-basis-decisions = Decyzje
    .text = Każdy ciąg ruchów porównujemy z ruchami komputera z tej samej pozycji, zatrzymując oba przed następnym rzutem lub kartą. Rozsądne ryzyko, które się nie opłaciło, nie jest więc błędem, a udana brawura nie jest zasługą.
review-basis-luck = Kości i karty
    .text = Reszta zmiany w turze: o ile lepiej lub gorzej potoczyły się sprawy, niż można było oczekiwać. Trafia tu także błąd samego szacunku.
review-basis-limits = Na ile można temu ufać
    .text = To szansa komputera, nie twoja, a komputer patrzy na jedną turę do przodu i może nie docenić długiego planu. Wydarzenie zachowane na później obciąża każdą turę, w której komputer by je zagrał, i wraca jako szczęście, dlatego tur nie sumujemy. Różnice rzędu kilku punktów niewiele znaczą.
review-basis-keys = Klawisze
    .text = ← i → to krok, Page Up i Page Down to tura, a Home i End to początek i koniec gry.
