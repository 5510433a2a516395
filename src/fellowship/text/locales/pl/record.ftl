## The record

record-total = { $games ->
        [0] Wszystko jeszcze przed tobą. Wybierz coś, aby przygotować grę.
        [one] Wygrane: { $wins } z 1 ukończonej rozgrywki. Wybierz coś, aby przygotować grę.
       *[other] Wygrane: { $wins } z { $games } ukończonych rozgrywek. Wybierz coś, aby przygotować grę.
    }
record-scenarios = Scenariusze
record-objectives = Zadania w wygranych grach
record-characters = Bohaterowie w wygranych grach
record-other-objectives = Dowolne inne zadania
record-won = Wygrana
record-best = { $turns } { $turns ->
        [one] tura
        [few] tury
       *[many] tur
    }, nadzieja { $hope }
record-tried = { $count } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    }
record-wins = Wygrane: { $wins } z { $games }
record-what = Liczą się gry rozdane tutaj i rozegrane przez ciebie do końca, a więc nie te z importu, od pozycji ani przy prawdziwym stole. Najlepsza wygrana to najtrudniejsza, a potem najszybsza.

## Today's deal

daily-title = Rozdanie dnia
daily-of = Rozdanie z { $day }
daily-what = Wszyscy mają dziś ten sam układ i ten sam los. Zagraj za oboje graczy, a potem zobacz, jak poszło komputerowi. Im dalej w tydzień, tym trudniej.
daily-play = Zagraj
daily-resume = Kontynuuj
daily-again = Spróbuj ponownie
daily-again-what = Znasz już los, więc kolejna próba będzie oznaczona jako powtórka.
daily-next = Nowe rozdanie o północy.
daily-state =
    .under-way = W toku
    .won = Dziś wygrane
    .lost = Dziś rozegrane
daily-streak = { $count } { $count ->
        [one] dzień
       *[many] dni
    } z rzędu
daily-no-streak = Ukończ rozdanie, z dowolnym wynikiem, aby zacząć serię
daily-longest = Najdłużej: { $count }
daily-week = Ten tydzień
daily-results = Wyniki tego rozdania
daily-you = Ty
daily-repeat = próba { $number }
daily-hinted = z podpowiedziami
daily-won = Wygrana w { $turns }. turze
    .more = nadzieja { $hope }
daily-lost = Przegrana w { $turns }. turze
    .more = zadania { $done }/{ $all }
daily-thinking = Jeszcze gra…
daily-no-computer = Na razie bez wyniku
daily-standing =
    .ahead = Lepiej niż komputer
    .level = Na równi z komputerem
    .behind = Gorzej niż komputer
    .unlike = W tej próbie inna wersja gry rozdała inaczej
daily-share = Udostępnij
daily-lines = Tekst do wklejenia znajomym
daily-copy = Kopiuj dla znajomych
daily-hint-ask = Skorzystać z rady komputera?
    .what = Twój wynik tego rozdania będzie oznaczony: „z podpowiedziami”.
    .yes = Skorzystaj
    .no = Gram bez pomocy
