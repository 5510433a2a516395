## The computer in a seat

partner-name = Komputer
partner-plays-seat = Na miejscu { $number } gra komputer
partner-hand-over = Oddaj komputerowi
partner-hand-over-ask = { $name } wciąż tu jest. Oddać to miejsce komputerowi?
partner-stands-in = Komputer gra za ciebie.
partner-take-back = Wracam do gry
partner-seats = Miejsca, na których gra komputer
partner-pace = Tempo komputera
partner-thinking = { $name } myśli…
partner-plan = { $name }: plan
partner-paused = { $name } czeka
partner-pause = Wstrzymaj komputer
partner-resume = Pozwól komputerowi grać dalej
partner-objects = { $name } uważa, że to bardzo zaszkodzi drużynie. Powtórz ruch, aby postawić na swoim.
partner-reasons = Dlaczego
    .progress = Postęp
    .danger = Obrona
    .risk = Ryzyko

## Hints

partner-hint = Podpowiedź
page-key-hint = Pokaż lub ukryj podpowiedź
partner-hint-thinking = Szukam dobrej tury…
partner-hint-chance = Ok. { $chance } szans
    .title = Szacowana szansa na wygraną, gdyby po tych ruchach dalej grał komputer
partner-hint-follow = Wykonaj krok
partner-hint-pass = Zachowaj to, co masz: teraz nie warto niczego zagrywać.
partner-hint-luck = Dalsze kroki zależą od wyniku.
partner-hint-retry = Spróbuj ponownie
partner-hints-on = Co turę
partner-likewise = Z tego samego powodu.
partner-outlook = Następne tury
partner-harder = Myśl dłużej
    .title = Sprawdź około czterech razy więcej pozycji; to trwa dłużej
partner-effort = Namysł komputera
    .usual = Zwykły
    .harder = Myśl dłużej
partner-plans = Plany
    .chance = { $chance } szans
    .first = Plan { $number }
    .equal = Plan { $number } · równy
    .worse = Plan { $number } · gorszy
    .first-title = Wybór komputera i jego szacunek szansy na wygraną
    .equal-title = Tak dobry jak plan 1: różnica mieści się w błędzie szacunku
    .worse-title = Gorszy od planu 1 o więcej niż błąd szacunku

## Checking a turn, and trying one again

partner-check = Sprawdź turę
    .short = Sprawdź
    .first = Najpierw sprawdź turę
    .go = Zagraj tak
    .hint = Pokaż podpowiedź
    .keep = Zostaw tak
    .redo = Cofnij i podpowiedz
    .spoil = Pokaż lepszą turę
    .again = Spróbuj ponownie
page-key-check = Sprawdź moją turę
partner-rating = Na tle najlepszej znalezionej tury
    .same = To najlepsza znaleziona tura.
    .equal = Równie dobra jak najlepsza znaleziona: różnica mieści się w błędzie szacunku.
    .better = Lepsza niż wszystko, co znalazł komputer!
    .so-far = Na razie nic nie tracisz.
    .worse = Jest lepsza tura.
partner-chances = Szanse na wygraną według komputera, przed następnym rzutem lub kartą.
    .unfinished = Twoja tura trwa, więc oceniono ją z najlepszym dokończeniem, jakie znalazł komputer.
    .former = W grze
    .yours = Twoja
    .best = Najlepsza
partner-overlooks = Co robi najlepsza tura, a twoja nie:
partner-former = Na tle tego, co zagrano
    .same = Właśnie tak zagrano w grze.
    .equal = Ta próba nie jest lepsza od tego, co zagrano.
    .better = Ale ta próba jest lepsza od tego, co zagrano.
    .worse = Ta próba jest gorsza od tego, co zagrano.
partner-retry = Znajdź lepszą turę
    .task = W turze { $turn } dało się stąd zagrać lepiej. Graj do następnego rzutu lub karty, a dowiesz się, jak ci poszło.
    .over = Ta próba kończy się tutaj, przed rzutem lub kartą.
    .verdict = Jak ci poszło
