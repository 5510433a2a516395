# Each `Complaint` of the code, by its key.

error-located = { $place }: { $complaint }
# In the genitive.
error-kind =
    { $id ->
        [ability] zdolności
        [army] armii
        [back] rewersu
        [character] bohatera
        [difficulty] poziomu trudności
        [event] zdarzenia
        [face] ścianki
        [key] klucza
        [kind_of_roll] rodzaju rzutu
        [language] języka
        [line] szlaku bitewnego
        [location] pola
        [mark] znacznika
        [objective] zadania
        [once-a-turn_ability] zdolności używanej raz na turę
        [phase] fazy
        [player_card] karty gry
        [region] krainy
        [region_card_or_event] karty krainy ani zdarzenia
        [result] wyniku
        [scenario] scenariusza
        [shadow_card] karty cienia
        [site] rodzaju pola
        [skies_darken_card] karty mrocznego nieba
        [status] stanu zadania
        [step] kroku
        [symbol] symbolu
        [verb] ruchu
       *[other] wartości
    }
error-unknown = nie ma { $kind } { $value }
error-did-you-mean = { $said }; czy chodzi o { $meant }?
error-choose-from = { $said }; do wyboru: { $ids }

## Moves

error-over =
    rozgrywka skończyła się { $end ->
        [won] wygraną
       *[lost] przegraną
    }
error-illegal = ruch { $move } nie jest teraz dozwolony
error-nearest = { $said }; najbliższy to { $move }

## Set-up

error-seed = ziarno musi być liczbą całkowitą, a nie { $seed }
error-seed-range = ziarno musi być liczbą całkowitą w granicach ±{ $most }, a nie { $seed }
error-players = graczy musi być od 1 do { $most }, a nie { $players }
error-no-ids = potrzebna jest lista identyfikatorów, a nie { $value }
error-chosen-twice = wybrano dwukrotnie: { NAME($id) }
error-seats = każdy gracz potrzebuje jednej listy bohaterów, a liczba graczy to { $players }
error-no-frodo = wśród bohaterów nie może zabraknąć { GEN($who) }
error-seat-size = gracz { $number } musi mieć { $need } bohaterów, a ma { $have }
error-too-many-needed = te zadania wymagają { $count } bohaterów ({ NAME($ids) }), a w rozgrywce { $players }-osobowej jest ich tylko { $room }
error-needed = { NAME($id) } — to zadanie wymaga udziału { GEN($who) }
error-not-with-frodo = { NAME($id) } — przy tym zadaniu gracz Froda nie może mieć { GEN($who) }
error-too-many-names = imion ({ $count }) jest więcej niż graczy ({ $players })

## A field of a position or a save

error-missing = brak wartości
error-must-be = musi być { $what }, a nie { $value }
error-a-table = tabelą
error-a-list = listą
error-a-text = tekstem
error-an-id = identyfikatorem
error-an-id-of = identyfikatorem { $kind }
error-a-number = liczbą całkowitą od { $least } do { $most }
error-a-flag = wartością true albo false
error-too-long = liczba elementów przekracza { $most }
error-length = liczba elementów musi wynosić { $count }

## Positions

error-duplicate = { NAME($id) } występuje już w { $field }
error-player-count = graczy musi być od 1 do { $most }, a nie { $count }
error-same-players = liczba graczy musi nadal wynosić { $count }
error-frodo-unseated = któryś z graczy musi mieć { ACC($who) }
error-character-count = bohaterów musi być od 1 do { $most }
error-unseated = żaden z graczy nie ma { GEN($who) }
error-not-away = { NAME($who) } stoi też na planszy
error-never-away = { NAME($who) } nigdy nie { AGREE($who, "opuszcza", "opuszczają") } planszy
error-not-in-play = { NAME($id) } — tego zadania nie ma w rozgrywce
error-too-many-nazgul = Nazgûli jest { $count }, a w pudełku tylko { $most }
error-too-many-dice = kości jest { $count }, a w pudełku tylko { $most }
error-too-many-pieces =
    { $what ->
        [tokens] żetonów { GEN($piece) } jest { $count }
       *[troops] jest { COUNT($piece, $count) }
    }, licząc te na kartach zadań, a w pudełku tylko { $most }
error-too-many-darkenings = kart mrocznego nieba jest w talii { $count }, a nieodkrytych tylko { $most }
error-too-many-cards = kart krain i zdarzeń jest w talii { $count }, a nieodkrytych tylko { $most }
error-too-few-shadow-cards = do gry zostaje za mało kart cienia
error-marker = znacznika używa się tylko w rozgrywce 1-osobowej i nigdy nie leży on na Frodzie
error-endless-roll = żaden z oczekujących kroków nie zakończy tego rzutu
error-pending = rozpoczętej akcji, karty albo rzutu nie da się dokończyć na tej planszy; porzuć je albo najpierw dokończ

## Positions that no game reaches

error-never-stronghold = { NAME($location) } — tu nigdy nie ma twierdzy
error-never-haven = żadne zadanie w tej rozgrywce nie pozwala założyć przystani { AT($location) }
error-fallen = { AT($location) } są oddziały cienia i nie ma obrońców, więc przystań już upadła
error-darkenings =
    { $to_come ->
        [0] kart mrocznego nieba dobrano { $gone }
       *[other] kart mrocznego nieba dobrano { $gone }, a w talii jest ich { $to_come }
    }, choć poziom { NAME($difficulty) } ma ich łącznie { $most }
error-threat-lags = każda karta mrocznego nieba przesuwa znacznik o pole; dobrane karty: { $count }, przebyte pola: { $threat }
error-deck-too-small = za mało kart, by pomieścić niedobrane karty mrocznego nieba ({ $least })
error-deck-too-large = kart jest { $count }, a po odliczeniu tych na rękach i odrzuconych zostaje najwyżej { $most }
error-too-many-events = dobranych zdarzeń jest { $count }, a w talii tej rozgrywki było ich tylko { $most }
error-hand-limit = kart jest { $count }, a limit wynosi { $most }
error-not-their-turn = to nie jest tura { GEN($who) }
error-solo-actions = w rozgrywce 1-osobowej { NAME($who) } mają tylko { $side } akcję na turę
error-too-many-actions = { $taken }, a w turze wolno wykonać { $main } jednym bohaterem i { $side } drugim
error-ring-too-soon = Pierścienia nie można zniszczyć przed wypełnieniem wszystkich innych zadań; pozostało: { NAME($ids) }
error-ring-elsewhere = Pierścień można zniszczyć tylko wtedy, gdy Frodo jest { AT($location) }
error-away-too-soon = { NAME($who) } opuszcza planszę dopiero po wypełnieniu własnego zadania
error-marked-twice = { NAME($id) } — to samo zaznaczono dwukrotnie
error-removed = karty cienia usuwa tylko nagroda za zadanie { NAME($id) }, i to najwyżej { $most }
error-over-rate = { $count }, a poziom zagrożenia wynosi { $most }
error-too-few-nazgul = na planszy jest ich { $count } z { $most }, a bez { GEN($who) } żaden nie mógł zginąć

## A position's fields, as the editor calls them

error-field =
    { $key ->
        [actions] Wykonane akcje
        [away] Poza planszą
        [characters] Bohaterowie
        [flipped] Karty cienia z tej tury
        [hope] Nadzieja
        [nazgul] Nazgûle
        [objectives] Zadania
        [pending] Tura
        [player_deck] Talia gry
        [player_deck_top] Wierzch talii gry
        [player_discard] Odrzucone karty gry
        [players] Gracze
        [progress] Zadania
        [shadow] Oddziały cienia
        [shadow_cards_left] Pozostałe karty cienia
        [shadow_deck] Talia cienia
        [shadow_discard] Odrzucone karty cienia
        [shadow_removed] Karty cienia poza grą
        [sites] Mapa
        [skies_darken_seen] Talie
        [solo] Czyja tura
        [threat] Zagrożenie
        [troops] Oddziały
       *[other] Pozycja
    }
error-field-at = { $label } ({ NAME($at) })
error-players-field =
    { $key ->
        [hand] Ręka
        [tokens] Żetony
       *[characters] Bohaterowie
    } gracza { $number }

## Saves

error-no-save = to nie jest zapis gry Fellowship
error-newer-save = zapis pochodzi z nowszej wersji Fellowship (format { $format }; ta czyta najwyżej { $most }): zaktualizuj grę, aby go otworzyć
error-save-too-large = zapis jest za duży: limit wynosi { $most } MB
error-save-too-long = zapis jest za długi: { $limit }
error-history-full = nie można zachować tego ruchu: { $limit }
error-most-moves = limit ruchów w rozgrywce wynosi { $most }
error-most-events = limit wpisów w dzienniku rozgrywki wynosi { $most }
error-most-events-at-once = limit wpisów w dzienniku na jeden ruch wynosi { $most }
error-most-megabytes = limit rozmiaru rozgrywki wynosi { $most } MB
error-save-too-deep = zapis ma ponad { $most } poziomów zagnieżdżenia
error-damaged-save = zapis jest uszkodzony: { $cause }
error-format = jego format to { $format }
error-not-utf8 = to nie jest tekst w UTF-8
error-not-json = to nie jest JSON (błąd składni: wiersz { $line }, kolumna { $column })
error-endless-number = jedna z liczb ma tysiące cyfr
error-luck = muszą to być { $count } liczby po 16 cyfr szesnastkowych
error-other-players = ma inną liczbę graczy niż pozycja

## Typed positions

error-file-too-large = plik jest za duży: limit wynosi { $most } MB
error-file-too-deep = plik ma ponad { $most } poziomów zagnieżdżenia
error-position-too-large = pozycja jest za długa: limit znaków wynosi { $most }
error-not-unicode = plik nie jest tekstem Unicode: zapisz go w UTF-8
error-empty-file = plik jest pusty
error-syntax = to nie jest poprawny { $language }: błąd składni (wiersz { $line }, kolumna { $column })
error-in-line = { $said } w tekście { $line }
error-repeated = { $said }: coś podano dwukrotnie
error-unquoted = { $said }; nazwy ujmuje się w proste cudzysłowy, na przykład "Helmowy Jar" = 2
error-braces = { $said }; tabelę w nawiasach klamrowych pisze się w jednym wierszu, z przecinkami między wpisami i bez przecinka po ostatnim
error-key-twice = { $key } występuje dwukrotnie w jednej tabeli
error-a-region = { $typed } to kraina; podaj jedno z jej pól: { $places }
error-a-location = { $typed } to pole; podaj jego krainę: { $region }
error-named-twice = { NAME($id) } występuje dwukrotnie, jako { $first } i jako { $second }
error-null = ma wartość null: podaj liczbę albo pomiń ten klucz

## A real table

error-no-chance = gra nie czeka teraz na żadną kość ani kartę
error-no-dice = gra nie czeka teraz na rzut
error-own-luck = ta rozgrywka sama rzuca kośćmi (nie ma manual_chance)
