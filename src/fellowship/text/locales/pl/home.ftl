## The title screen

home-tagline = Razem zanieście Pierścień do Góry Przeznaczenia
home-credit = Nieoficjalna cyfrowa edycja gry The Lord of the Rings: Fate of the Fellowship, zaprojektowanej przez Matta Leacocka i wydanej przez Z-Man Games. Autor i wydawca nie są z nią związani.
home-language = Język
home-menu = Menu główne
home-back = Strona główna
home-done = Gotowe
home-copy = Kopiuj
home-copied = Skopiowano
home-quick-start = Zagraj pierwszy raz
home-quick-start-what = Dwa miejsca: w pojedynkę lub we dwoje
home-turns = Twoje gry online
    .move = Twój ruch
    .wait = Zagraj albo spasuj
    .consent = Prośba o twoją zgodę
    .undo = Prośba o cofnięcie
    .seat = Brakuje gracza
    .others = Czekamy: { $names }
    .computer = Ruch komputera
    .lobby = Jeszcze nie zaczęta
    .over = Zobacz zakończenie
home-continue = Kontynuuj
home-continue-which = Tura { $turn } · { $title }

## Setting a game up

home-new-game = Nowa gra
    .what = Dowolny scenariusz, solo lub w grupie
home-players = Gracze
home-player-count =
    { $count ->
        [one] Solo
       *[many] { $count } graczy
    }
home-place = Gdzie
home-one-screen = Przy jednym ekranie
home-online = Online
home-seed = Ziarno losowania
home-seed-any = Dowolne
home-seed-what = Te same ustawienia z tym samym ziarnem dają to samo rozdanie.
home-difficulty = Poziom trudności
home-skies = Mroczne niebo: { $count }
home-level-objectives = Zadania: { $count }
home-scenario = Scenariusz
home-objectives = Zadania
home-random-objectives = Losowe zadania
home-random-objectives-what = Za każdym razem inne
home-own-objectives = Własne zadania
home-own-objectives-what = Wybierz spośród kart
home-choose-objectives = Wybierz zadania
home-drawn-objectives =
    I jeszcze { $count } { $count ->
        [one] losowe zadanie
        [few] losowe zadania
       *[many] losowych zadań
    }
home-objectives-count = Wybrano: { $count }, razem z Pierścieniem. Poziom „{ NAME($difficulty) }” ma ich zwykle { $usual }.
home-seats = Miejsca
home-your-name = Twoje imię
home-guest-seat = Dla gościa
home-own-characters = Wybierz bohaterów
home-choose-character = Wybierz bohatera
home-dealt = { $count } bohaterów dobranych do zadań
home-needed-for = Wymóg zadania { NAME($objective) }.
home-swaps = Teraz u gracza { $number }: nastąpi zamiana.
home-fault-too-many-needed = Te zadania wymagają { $count } bohaterów ({ NAME($needed) }), a w tej grze jest miejsce dla { $room }. Zmień liczbę graczy albo zadania.
home-fault-needed = Zadanie { NAME($id) } wymaga { GEN($who) } w grze.
home-fault-not-with-frodo = Przy zadaniu { NAME($id) } gracz Froda nie może mieć { GEN($who) }.
home-fault-no-frodo = Każda gra wymaga udziału { GEN($who) }.
home-fault-seed = Ziarno musi być liczbą całkowitą nie większą niż 9007199254740991.
home-fault-name = Podaj imię, aby goście cię poznali.
home-start = W drogę
home-open-lobby = Otwórz poczekalnię
home-share = Udostępnij
home-share-what = Ten link otwiera te same ustawienia z ziarnem { $seed }, więc znajomi dostaną to samo rozdanie.
home-link-strange = Pominięto niezrozumiałe części linku: { $words }
home-hardness = Jak trudno będzie?
home-hardness-gentle = Łagodnie
home-hardness-fair = Równa walka
home-hardness-hard = Trudno
home-hardness-dire = Nadzieja głupca
home-hardness-chance = { $figure } szans
home-hardness-what = Tak komputer szacuje własną szansę w { $deals } takich rozdaniach, z poprawką na wyniki swoich partii. Twoja może być inna.
home-hardness-alike = Przy tych zadaniach poziomy { NAME($alike) } to ta sama gra.

## Saved games

home-saves = Zapisane gry
home-no-saves = Nie ma jeszcze gier. Każda zapisuje się tutaj, ruch po ruchu.
home-untitled = Wyprawa do Góry Przeznaczenia
home-progress = Tura { $turn } · nadzieja { $hope } · zadania { $done }/{ $all }
home-won = Wygrana
home-lost = Przegrana
home-kind =
    .daily = Rozdanie dnia
    .real_table = Prawdziwy stół
    .played_on = Od pozycji
    .imported = Z importu
home-resume = Wznów
home-open = Otwórz
home-go-online = Graj dalej online ze znajomymi
home-rename = Zmień nazwę
home-title = Nazwa gry
home-save = Zapisz
home-export = Eksportuj
home-import = Importuj zapis
home-working = Chwileczkę…
home-export-all = Eksportuj wszystkie
home-exported-all = { $count ->
        [0] Nie ma gier do wyeksportowania.
        [one] Wyeksportowano 1 grę.
        [few] Wyeksportowano { $count } gry w jednym pliku.
       *[many] Wyeksportowano { $count } gier w jednym pliku.
    }
    .record = W pliku są twoje wyniki i seria.
    .damaged = Pominięte jako uszkodzone: { $count }.
home-imported-all = Zaimportowane gry: { $added }. Już zapisane: { $known }.
    .record = Dodane wyniki: { $count }.
    .fault = Wiersz { $line }: { $cause }
    .stopped = Reszty pliku nie odczytano.
home-import-what = Zapisy z terminala otwierają się tutaj, a wyeksportowane gry w terminalu.
home-delete = Usuń
home-delete-ask = Usunąć „{ $title }”?
home-delete-what = Gra zniknie na zawsze z zapisanych gier. W wynikach nic się nie zmieni.
home-delete-online = Gra zniknie na zawsze dla wszystkich przy tym stole.
home-keep = Zostaw
home-record = Wyniki
