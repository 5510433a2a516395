## fellowship advise

cli-advise-what = podaj pozycję, zapis gry albo rozdanie, na przykład --players 3 --seed 1
    .both = plik { $path } ma własne ustawienie gry: podaj plik albo opcje, nie jedno i drugie
    .turn = --turn wymaga zapisu gry
    .seed = podaj też --seed, aby było wiadomo, o które rozdanie chodzi
cli-advise-no-more = Planista nie znalazł innej, wyraźnie odmiennej tury.
cli-no-such-turn =
    w pliku { $path } nie ma tury { $turn }: { $last ->
        [1] jest w nim tylko tura 1
       *[other] są w nim tury od 1 do { $last }
    }
cli-advice-summary = Ruch ma { $player }. Planista ocenia szansę na zwycięstwo na { $chance }.
cli-advice-over =
    Rozgrywka zakończyła się { $outcome ->
        [won] zwycięstwem
       *[lost] porażką
    }.
cli-advise-nothing-to-check = Nie ma ruchów do sprawdzenia: od ostatniego rzutu lub karty nie wykonano w tej turze żadnego. Wskaż turę zapisu opcją --turn albo podaj własne ruchy opcją --try.
cli-advice-turn = Tura
cli-advice-outlook = Następne tury
cli-advice-other =
    Plan { $number }: { $chance } szans na wygraną, { $equal ->
        [1] równy pierwszemu w granicach błędu szacunku
       *[0] gorszy od pierwszego
    }
cli-advice-risks = Ryzyko
cli-advice-no-risks = Nie grozi rzut, utrata przystani ani mroczne niebo.
cli-advice-then-roll = Teraz rzućcie kośćmi i zapytajcie ponownie o nową pozycję.
cli-advice-then-draw = Teraz dobierzcie karty i zapytajcie ponownie o nową pozycję.
cli-advice-roll =
    { NAME($roll) } { AT($location) }, { $dice } { $dice ->
        [one] kość
       *[other] kości
    }: { $odds }
cli-advice-haven = Następna karta cienia może odebrać wam { ACC($haven) }: { $chance }

## The page that begins a game beside the box

companion-title = Przy prawdziwym stole
companion-lead = Grajcie własnym egzemplarzem gry, a rachunki zostawcie tej stronie.
companion-promise-enter = Podajecie swoje ruchy, a każdą kartę lub rzut dwoma, trzema dotknięciami.
companion-promise-move = Strona mówi, które oddziały maszerują, jakie będą bitwy i dokąd lecą Nazgûle.
companion-promise-advise = Pokazuje szanse, ostrzega o zagrożonych przystaniach i na życzenie doradza.
companion-new = Przygotuj nową grę
companion-join = Dołącz do trwającej gry
companion-join-again = Dokończ wpisywanie pozycji
companion-start = Do stołu
companion-cancel = Anuluj
companion-done = Gotowe
companion-back = Wróć z:

## Setting up

companion-layout = Rozłóżcie planszę
companion-layout-short = Układ
companion-layout-done = Wszystko na miejscu
companion-layout-tracks = Tory
    .text = Nadzieja: { $hope }. Znacznik zagrożenia na { $space }. polu.
companion-layout-objectives = Wyłóżcie te karty wraz z oddziałami, które na nich leżą. Ich dodatkowe oddziały cienia wliczono poniżej.
companion-layout-character = { NAME($who) } { AT($place) }
companion-layout-solo = Ułóż karty obok karty Froda w tej kolejności, a znacznik solo połóż na karcie { GEN($who) }.
companion-layout-shadow-deck = Dwie specjalne karty cienia połóżcie na stosie kart odrzuconych, a resztę potasujcie.
companion-step-seed = Karta cienia { $number } z { $count }
    .text = Dobierzcie kartę, wskażcie ją tutaj i odrzućcie.
companion-step-back = Talia cienia
    .text = Resztę talii połóżcie zakrytą na jej polu.
companion-step-shuffle = Rozdajcie karty
    .text = Potasujcie { $events } zakrytych kart zdarzeń z kartami krain i rozdajcie każdemu po { $count } karty.
companion-step-deal = Karta { $number } z { $count }
    .text = Wskażcie karty z każdej ręki, w dowolnej kolejności.
companion-step-stack = Ułóżcie talię gry
    .text =
        Podzielcie ją na { $count } { $count ->
            [few] stosy
           *[many] stosów
        } (kart: { $sizes }). W każdy wtasujcie zakrytą kartę mrocznego nieba i złóżcie je, większe na górze. Potem grajcie!

## Entering cards and dice

companion-family-event = Zdarzenie
companion-family-darkening = Mroczne niebo
companion-family-special = Karta specjalna
companion-line-to = { TO($end) }
companion-unexpected = (nieoczekiwane)
companion-take-back = Cofnij ostatni wpis
companion-roll = Rzuć za nas
companion-clear-die = Usuń tę kość: { NAME($face) }
companion-where-back = Według spisu kart w aplikacji ten rewers nie może się teraz pojawić.
companion-where-deck = Według aplikacji ta karta nie może się teraz pojawić.
companion-where-discard = Według aplikacji ta karta leży wśród odrzuconych.
companion-where-gone = Według aplikacji ta karta jest poza grą.
companion-where-hand = Według aplikacji tę kartę ma na ręce { $player }.
companion-insist = Jeśli jednak tak jest na stole, rację ma stół.
    .yes = Wprowadź mimo to
companion-elsewhere = Nie może być w dwóch miejscach: cofnijcie wpis, przez który tam trafiła, albo najpierw poprawcie pozycję.
    .yes = Popraw pozycję

## What to do on the table

companion-chores = Na stole
companion-do-shadow_added = Dodajcie { COUNT("shadow", $count) } { AT($location) }.
companion-do-shadow_removed = Usuńcie { COUNT("shadow", $count) } { FROM($location) }.
companion-do-shadow_moved = Przesuńcie { COUNT("shadow", $count) } { FROM($origin) } { TO($destination) }.
companion-do-troops_lost = Usuńcie { COUNT($troops) } { FROM($location) }.
companion-do-nazgul_moved =
    Przesuńcie { $count } { $count ->
        [one] Nazgûla
        [few] Nazgûle
       *[many] Nazgûli
    } { FROM($origin) } { TO($destination) }.
companion-do-eye_moved = Przesuńcie Oko { TO($destination) }.
companion-tick-off = Zrobione na stole
companion-nothing-moves = Nic się nie rusza.
companion-then-battle =
    Potem bitwa { AT($location) }: { $dice } { $dice ->
        [one] kość
       *[many] kości
    }.

## The position editor

companion-edit = Popraw pozycję
companion-save = Użyj tej pozycji
companion-editor-map = Mapa. Wskaż pole, aby zmienić to, co na nim stoi.
companion-sections = Części pozycji
companion-section-map = Mapa
companion-section-players = Gracze
companion-section-decks = Talie
companion-section-turn = Tura
companion-plus = { $label }: o jeden więcej
companion-minus = { $label }: o jeden mniej
companion-place = Pole
companion-in-region = W krainie: { NAME($region) }
companion-nazgul = Nazgûle
companion-eye-here = Oko jest tutaj
companion-who-is-here = Kto tu stoi
companion-site = To pole to
companion-no-site = Zwykłe pole
companion-character = Bohater
companion-place-of = Pole { GEN($who) }
companion-off-the-board = Poza planszą
companion-hand = Ręka
companion-tokens = Żetony
companion-add-card = Dodaj kartę
companion-remove-card = Usuń: { NAME($card) }
companion-player-deck = Talia gry
companion-deck-count = Ile kart zostało, z mrocznym niebem
companion-deck-unknown = Wszystkie niewymienione
companion-player_discard = Odrzucone
companion-skies_darken_seen = Rozpatrzone karty mrocznego nieba
companion-shadow-deck = Talia cienia
companion-top-back = Rewers na wierzchu
companion-shadow_discard = Odrzucone
companion-shadow-on-top = Wtasowane na wierzch przez mroczne niebo
companion-shadow_removed = Poza grą
companion-threat = Zagrożenie: przebyte pola
companion-whose-turn = Czyja tura
companion-phase = Co teraz
companion-phase-actions = Akcje
companion-phase-draw = Karty gry
companion-phase-shadow = Karty cienia
companion-actions-taken = Wykonane akcje
companion-cards-left = Pozostałe karty cienia
companion-settle = Porzuć rozpoczętą akcję, kartę lub rzut
companion-objectives = Zadania
companion-objectives-done = Zadania: zaznacz wypełnione
companion-mark-ride = Aragorn dotarł do Erech
companion-mark-unscathed = Wyjście bez szwanku
companion-add-objective = Dodaj zadanie…
companion-give-up = Porzucić to, co wpisano?
    .yes = Porzuć
    .no = Edytuj dalej
companion-moved-on = Gra poszła naprzód
companion-outdated = Tę poprawkę rozpoczęto przed ostatnimi wpisami, więc ich nie uwzględnia.
    .yes = Zacznij od nowa
    .no = Dokończ ją
companion-overtaken = Od otwarcia edytora coś wpisano. Twoja pozycja to zastąpi.
    .yes = Użyj mojej pozycji
    .no = Edytuj dalej
