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
