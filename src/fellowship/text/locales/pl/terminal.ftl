## Coming and going

terminal-players =
    { $count ->
        [1] Solo
       *[other] { $count } graczy
    }
terminal-welcome = Wypełnijcie zadania i zniszczcie Pierścień, zanim zgaśnie nadzieja. Wpisz numer, aby wybrać, albo ?, aby uzyskać pomoc. Każdy ruch jest zapisywany.
terminal-resumed = Rozgrywka toczy się dalej od miejsca przerwania. Pomoc: ?
terminal-saved = Rozgrywka jest zapisana. Aby do niej wrócić:
terminal-play-again = Nowa rozgrywka: fellowship play --new (ustawienia wymienia --help)
terminal-more = [Enter: dalej]
terminal-ending = Koniec
    .won = Pierścień został zniszczony, a Śródziemie jest wolne.
    .lost = Nadzieja zgasła i Cień okrywa Śródziemie.
    .figures =
        Rozgrywka trwała { $turns } { $turns ->
            [one] turę
            [few] tury
           *[many] tur
        }. Nadzieja na koniec: { $hope }.
    .chart = Nadzieja tura po turze:

## The panels

terminal-heading = Nagłówki
    .board = Śródziemie
    .hands = Karty i żetony
    .objectives = Zadania
    .forecast = Co może nadejść
    .hint = Rada
    .help = Co można wpisać
# The letter that stands for each army. N is taken by the Nazgûl.
terminal-army = Armie
    .dwarven = K
    .elven = E
    .gondor = G
    .rohirrim = R
terminal-track = Tory
    .threat = Zagrożenie { $rate }
    .deck = Talia { $count }
    .supply = Zasoby cienia { $count }
terminal-hand = Ręka
terminal-no-cards = brak kart
terminal-tokens =
    { $count } { $count ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } { GEN($symbol) }
terminal-whereabouts = { NAME($who) } { AT($location) }
terminal-away = { NAME($who) } poza planszą
terminal-or = albo
terminal-forecast = Prognoza
    .darkens = Karta mrocznego nieba w następnym dobieraniu: { $chance }
    .cards = Karty cienia do odkrycia w tej turze: { $count }
    .search = Poszukiwanie na polu Froda:
    .falls = ! Następna karta cienia może odebrać { ACC($haven) }: { $chance }
    .later = Cień może w tej turze zająć { ACC($haven) }. Potrzebne karty cienia: { $count }
    .after-darkening = Po mrocznym niebie może zająć { ACC($haven) }. Potrzebne karty cienia: { $count }
    .likeliest = Najbardziej prawdopodobne następne karty cienia (z { $count }):
terminal-odds = Szanse
    .battle = średnie straty: { $shadow }●, wasze { $own }
    .losses = straty: { $shadow }●, wasze { $own }
    .hope = { $chance } na utratę nadziei (śr. { $mean })
    .certain = łącznie nadzieja −{ $count }
    .range = łącznie nadzieja od −{ $least } do −{ $most } (śr. −{ $mean })
    .haven_falls = { $chance } na upadek przystani
    .game_lost = { $chance } na przegraną
    .safe = nadzieja bezpieczna
    .no-dice = bez kości
terminal-place = Pole
    .musters = Werbunek: { NAME($army) }
    .paths = Sąsiednie pola:
    .line = Oddziały cienia maszerują { TO($next) }: { NAME($line) }.
terminal-ruling = Rozstrzygnięcie
terminal-edited = Pozycja została poprawiona
terminal-log-empty = Jeszcze nic się nie wydarzyło.

## Choosing

terminal-actions-left =
    { $count ->
        [0] brak akcji
        [one] została 1 akcja
       *[many] do { $count } akcji
    }
terminal-free-travel = darmowa Podróż
terminal-besides = Poza tym
terminal-toll = koszt: { COUNT($cost) }
terminal-if-searched = poszukiwanie:
    .alone = poszukiwanie, jeśli sam:
terminal-back = Enter: wróć · ? i numer: objaśnij
terminal-keys = m mapa · k karty · z zadania · p prognoza · r rada · c cofnij · ? pomoc
terminal-unknown = „{ $answer }” nie jest wyborem. Wpisz numer od 1 do { $count } albo ?, aby uzyskać pomoc.
terminal-nearest = Czy chodziło o „{ $nearest }”?
terminal-not-found = Żadna karta, pole ani zasada nie pasuje do „{ $query }”. Spróbuj innych słów.
terminal-save = Zapis
    .taken = { $path } zawiera już rozgrywkę: wznów ją, podając samo --save, albo wybierz inny plik
    .changed = { $path } został zmieniony przez coś innego, więc ten ruch nie jest zapisany: czy gra jest otwarta w innym terminalu?
    .failed =
        Ten ruch nie został zapisany, bo { $code ->
            [ENOSPC] dysk jest pełny
            [EDQUOT] wyczerpał się przydział miejsca na dysku
            [EACCES] plik lub jego folder jest tylko do odczytu
           *[other] zapis się nie powiódł ({ $cause })
        }. Rozgrywka sprzed tego ruchu jest w { $path }
terminal-sure = Na pewno?
    .better = Zostajesz przy swojej turze?
    .unused = Zostały jeszcze akcje. Zakończyć mimo to?
    .loses = Ten ruch przegrywa rozgrywkę. Wykonać go mimo to?
    .choices = {"  "}1 Tak    2 Nie
    .yes = 1 t tak
    .no = 2 n nie
    .objects = Komputer uważa, że to bardzo zaszkodzi drużynie. Wykonać ten ruch mimo to?
terminal-computer = Komputer
    .seats =
        Komputer gra na { $count ->
            [one] miejscu
           *[other] miejscach
        } { $seats }.
    .paused = W tej grze komputer jest wstrzymany. Naciśnij Enter, aby grał dalej.
    .no-seat =
        --computer przyjmuje none albo { $count ->
            [one] 1, jedyne miejsce w tej grze
           *[other] miejsca od 1 do { $count }, rozdzielone przecinkami
        }, a nie „{ $seats }”
terminal-hint = Rada
    .follow = Wpisz n, aby wykonać następny krok, oznaczony w wyborach ★. Możesz też grać po swojemu i wpisać t, by sprawdzić turę.
    .more =
        { $count ->
            [one] rada dłużej każe komputerowi myśleć dłużej.
           *[other] rada 2 pokazuje i wybiera drugi plan; rada dłużej każe myśleć dłużej.
        }
    .no-plan = Nie ma takiego planu: ostatni ma numer { $count }.
    .none = Nie ma już kroków do wykonania. Wpisz r, aby dostać radę.
terminal-harder = dłużej
terminal-check = Sprawdzanie
    .more = Po ostatniej akcji karty mogą zostać dobrane od razu: sprawdź 3 ocenia wybór 3, zanim go dokonasz, a sprawdź zawsze robi to samo co turę.
    .always = Każda tura będzie sprawdzana przed ostatnią akcją. Wpisz sprawdź nigdy, aby to wyłączyć.
    .never = Tura będzie sprawdzana tylko na życzenie.
    .list = Ten wybór otwiera listę: otwórz ją i sprawdź jedną z pozycji.
terminal-review = Analiza
    .start = Oceniam grę tura po turze…
    .mistake = Tura { $turn }: zagrane ruchy dają szansę na wygraną o { $points } pkt proc. niższą niż ruchy komputera.
    .try = Poszukasz lepszej tury? Grasz do następnego rzutu lub karty.
    .again = Spróbujesz ponownie? Jeśli nie, zobaczysz lepszą turę.
    .end =
        { $count ->
            [0] Bez błędów: nic nie wypada gorzej od ruchów komputera o więcej, niż wynosi niepewność szacunku.
           *[other] Znalezione błędy: { $count }.
        }
terminal-undo = Cofanie
    .done = Cofnięto: { $move }
    .seen = Nie można cofnąć: właśnie odkryto kartę albo rzucono kością.
    .nothing = Nie ma czego cofać.
terminal-stop = Zatrzymywanie
    .always = Gra czeka przed każdą kartą, jeśli ktoś może wcześniej zadziałać.
    .danger = Gra czeka przed groźną kartą, jeśli ktoś może wcześniej zadziałać.
    .never = Gra czeka tylko przy rzutach, które ktoś może zmienić.
    .change = Aby to zmienić: stop zawsze, stop groźba, stop nigdy
terminal-stop-word = Ustawienia
    .always = zawsze
    .danger = groźba
    .never = nigdy

## Commands: the ways to type each, and what it does. An underscore is shown as a space.

terminal-command-number = 3
    .help = Ten wybór. Działa też tekst ruchu: travel frodo_sam bree
terminal-command-enter = Enter
    .help = Pokaż wybory jeszcze raz albo wyjdź z listy
terminal-command-explain = ?_3
    .help = Karta albo zasada, której dotyczy ten wybór
terminal-command-look-up = ?_słowa
    .help = Pytanie, karta, zasada albo pole: ? jak wygrać, ? gandalf, ? bree
terminal-command-board = m mapa
    .help = Plansza, kraina po krainie
terminal-command-cards = k karty
    .help = Karty, żetony i bohaterowie wszystkich graczy
terminal-command-objectives = z zadania
    .help = Postęp każdego zadania
terminal-command-forecast = p prognoza
    .help = Co cień może zrobić w tej turze
terminal-command-log = d dziennik
    .help = Zdarzenia od poprzedniej tury; dziennik 3 sięga dalej
terminal-command-hint = r rada
    .help = Do trzech planów z powodami. Dopisz numer planu lub dłużej
terminal-command-next = n następny
    .help = Wykonaj następny krok rady
terminal-command-check = t sprawdź
    .help = Twoja tura na tle najlepszej. Dopisz wybór, dłużej lub zawsze
terminal-command-undo = c cofnij
    .help = Cofnij akcję, najdalej do ostatniego rzutu lub odkrytej karty
terminal-command-stop = s stop
    .help = Kiedy gra czeka na zdarzenia: zawsze, groźba albo nigdy
terminal-command-help = pomoc
    .help = Ta lista
terminal-command-quit = w wyjdź
    .help = Wyjdź. Rozgrywka jest zapisana, tak jak po Ctrl-C
