### Ekran gry.

## Rama

page-map = Mapa Śródziemia. Strzałki przenoszą między polami, a Enter wybiera pole.
page-prompt = Decyzja
page-home = Wszystkie gry
page-close = Zamknij
page-zoom-in = Przybliż
page-zoom-out = Oddal
page-zoom-fit = Pokaż całą mapę
page-denied = To urządzenie nie ma miejsca w tej grze.
page-gone = Tej gry już tu nie ma.
page-out-of-touch = Serwer nie odpowiada. Gra jest bezpieczna i ruszy dalej, gdy tylko się odezwie.
page-tab-objectives = Zadania
page-tab-forecast = Prognoza
page-tab-players = Gracze
page-tab-log = Kronika

## Pytanie

page-phase-actions = Akcje
page-phase-draw = Karty gry
page-phase-shadow = Tura cienia
page-others = Decyduje: „{ $question }”
    .acting = Wykonuje akcje…
page-act = Wskaż podświetlone pole albo wybierz akcję.
    .travel = Została tylko darmowa Podróż: wskaż podświetlone pole.
page-pick-location = wskaż pole
page-pick-region = wskaż krainę
page-pick-character = wskaż bohatera
page-pick-card = wskaż kartę
page-pips = Pozostałe akcje: { $main } + { $side }.
page-actions-left =
    { $count ->
        [0] brak akcji
        [one] 1 akcja
       *[other] do { $count } akcji
    }
page-free-travel = darmowa Podróż
page-any-time = Bez akcji
page-undo = Cofnij
page-back = Wróć
page-skip = Pomiń
page-overtaken = Gra poszła dalej przed twoim wyborem, więc go nie wykonano.
page-recap = Tymczasem
page-objective-complete = Zadanie wypełnione
page-stage-last-throw = Ostatni rzut
page-stage-haven-falls = Przystań upada
page-stage-tap-a-die = Dotknij kości:
page-stage-alter = Zmień kość: { $face }
page-confirm-no = Wróć
page-confirm-end = Zakończyć mimo niewykorzystanych akcji?
    .text = Akcje nie przechodzą na następną turę.
    .yes = Zakończ akcje
page-confirm-last = { $move }?
    .text = To ostatnia akcja w tej turze. Zaraz po niej dobierzesz karty, więc nie da się jej cofnąć.
    .yes = Wykonaj i dobierz
page-confirm-loss = Ten ruch przegrywa grę
    .text = Odbiera resztę nadziei, bez względu na kości i karty.
    .yes = Wykonaj mimo to

## Podróż

page-journey = { NAME($character) } { AGREE($character, "rusza", "ruszają") } { TO($place) }
page-route = Trasa
page-companions = Kto idzie razem
page-everyone = Zabierz wszystkich
page-search-at = Poszukiwanie { AT($place) }: { page-dice }
page-sneak = Wydaj Ostrożność
page-risk = Zaryzykuj rzut
page-avoided = Nie będzie rzutu. Tego ryzyka unikasz:
page-pay-with = Czym płacisz
page-token = Żeton
page-journey-halts = Podróż zatrzyma się { AT($place) }. Stamtąd ruszysz dalej, jeśli się da.
page-journey-actions =
    { $count ->
        [one] 1 akcja
        [few] { $count } akcje
       *[many] { $count } akcji
    }
page-set-out = Wyrusz
page-reach =
    { NAME($character) }: { $count ->
        [one] 1 akcja
        [few] { $count } akcje
       *[many] { $count } akcji
    } stąd

## Szanse i prognoza

page-roll = { NAME($roll) } { AT($place) }.
page-dice =
    { $count ->
        [one] 1 kość
       *[other] { $count } kości
    }
page-odds-hope = Strata nadziei
page-odds-shadow = Straty cienia
page-odds-friendly = Nasze straty
page-odds-haven_falls = Upadek przystani: { $chance }
page-odds-game_lost = Przegrana: { $chance }
page-darken-chance = Mroczne niebo w następnym dobraniu: { $chance }
page-shadow-cards = Karty cienia do odkrycia w tej turze: { $count }
page-player-deck = Karty w talii gry: { $count }
page-shadow-deck = Karty w talii cienia: { $count }. O połowie odkrytej karty decyduje rewers, który się spod niej ukaże: czerwony to marsz, czarny to posiłki.
page-shadow-supply = Oddziały cienia w zasobach: { $count }
page-havens = Przystanie, które mogą upaść w tej turze
page-havens-safe = Żadna.
page-haven-next = Upadek po następnej karcie: { $chance }
page-haven-later =
    { $cards ->
        [one] Może upaść w tej turze
       *[other] Może upaść po { $cards } kartach cienia
    }
page-haven-darkening = Może upaść przy Mrocznym niebie
page-search-now = Poszukiwanie Froda teraz: { page-dice }
page-final-throw = Ostatni rzut na Górze Przeznaczenia teraz: { page-dice }
page-next-cards = Co może nadejść
page-shadow-discard = Odrzucone karty cienia: { $count }
page-forecast-over = Gra się skończyła.

## Karty i gracze

page-hand = karty { $count }/{ $limit }
page-hand-empty = Brak kart na ręce.
page-tokens = Żetony
    .note = Liczba oznacza żetony, nie karty.
page-card-region = Karta krainy
page-card-character = Postać
page-card-event = Zdarzenie
page-card-shadow = Karta cienia
page-supply = Zasoby
page-player-discard = Odrzucone karty gry: { $count }
page-away = poza planszą
page-or = albo
page-turn = Tura { $number }

## Co jest czym

page-region = kraina
page-musters = Tu można wezwać: { NAME($army) }
page-about-red = Tu zaczynają się szlaki bitewne i tu przybywają posiłki.
page-about-haven = Tu można wykonać Przygotowania. Z oddziałami cienia i bez sojuszniczych upada, co kosztuje 3 punkty nadziei.
page-about-stronghold = Zdobyta staje się bezpieczną przystanią i daje 2 punkty nadziei.
page-about-eye = Gdy patrzy na krainę Froda, Mroczne niebo kosztuje 2 punkty nadziei, a niektóre karty cienia wywołują poszukiwanie.
page-about-nazgul = Każdy w krainie Froda dodaje kość do poszukiwania, a bitwy w ich krainie są groźniejsze.
page-about-shadow = Maszerują szlakami bitewnymi. Każdy, którego zabraknie w zasobach, kosztuje 1 punkt nadziei.
page-about-skies_darken = Zagrożenie rośnie, Oko szuka Froda, przybywają 3 oddziały cienia, a odrzucone karty cienia wracają na wierzch talii.
page-about-hope = Gdy spadnie do 0, natychmiast przegrywacie.
page-about-threat = Tyle kart cienia odkrywa się w każdej turze. Każde Mroczne niebo przesuwa znacznik o jedno pole.
page-about-gondor = Oddziały sojusznicze, wzywane w Gondorze.
page-about-elven = Oddziały sojusznicze, wzywane w przystaniach elfów.
page-about-rohirrim = Oddziały sojusznicze, wzywane w Rohanie.
page-about-dwarven = Oddziały sojusznicze, wzywane w siedzibach krasnoludów.
page-about-friendship = Wzywa oddział i otwiera niektóre szlaki.
page-about-valor = Usuwa oddział cienia w bitwie. Trzy zdobywają twierdzę.
page-about-stealth = Pozwala Frodowi uniknąć poszukiwania i otwiera szlaki Mordoru.
page-about-resistance = Daje przerzut kości. Pięć niszczy Pierścień.
page-about-actions = Wykonaj do 4 akcji jednym bohaterem i 1 drugim, nie wracając do pierwszego.
    .solo = Wykonaj do 4 akcji bohaterem tej tury i 1 Frodem, przed nimi wszystkimi albo po nich.
page-about-travel = Przejdź na sąsiednie pole z każdym, kto stoi z tobą. Frodo wydaje 1 Ostrożność albo czeka go poszukiwanie.
page-about-fellowship = Daj albo weź kartę tej krainy, stojąc na polu z bohaterem innego gracza.
page-about-prepare = W bezpiecznej przystani wymień kartę krainy na żeton z jej symbolem.
    .solo = W bezpiecznej przystani wymień kartę tej krainy na żeton z jej symbolem.
page-about-muster = Na polu z symbolem armii wydaj 1 Przyjaźń, aby dodać oddział. Niektórzy bohaterowie wzywają swoich za darmo.
page-about-attack = Poprowadź tutejsze oddziały do bitwy: kość za każdy, najwyżej 3. To przyciąga Oko.
page-about-capture = W twierdzy z oddziałem sojuszniczym i bez oddziałów cienia wydaj 3 Waleczności: staje się przystanią. Niektóre karty zmieniają ten koszt.
page-face-slip = Nic się nie dzieje.
page-face-weary = Tracicie 1 punkt nadziei.
page-face-exposed = Tracicie 1 punkt nadziei, chyba że Frodo jest w przystani.
page-face-recall = Nazgûl z krainy Froda wraca do Mordoru.
page-face-rout = Usuń 1 oddział cienia, a z Aragornem 2.
page-face-exchange = Usuń 1 oddział cienia i 1 sojuszniczy.
page-face-overrun = Usuń 1 oddział sojuszniczy, chyba że to przystań.
page-face-nazgul = Jeśli w krainie jest Nazgûl, usuń 2 oddziały sojusznicze. Z Éowiną usuń zamiast nich tego Nazgûla.

## Ściąga

page-help = Jak grać
page-help-turn = Cel i przebieg tury
page-help-aim = Wypełnijcie wszystkie zadania, Pierścień na końcu, zanim zgaśnie nadzieja.
page-help-draw = Potem dobierz 2 karty gry. Możesz mieć ich 7.
page-help-shadow = Potem odkryj tyle kart cienia, ile wskazuje zagrożenie.
page-help-symbols = Symbole: wydaj kartę albo żeton
page-help-search = Kość poszukiwania
page-help-battle = Kość bitwy
page-help-losing = Utrata nadziei
page-help-gaining = Odzyskiwanie nadziei
page-help-map = Na mapie
page-help-keys = Klawisze
page-hope-search = 1 za każde Zmęczenie w poszukiwaniu i za każde Ujawnienie poza przystanią.
page-hope-haven = 3, gdy upada przystań.
page-hope-eye = 2 przy Mrocznym niebie, gdy Oko patrzy na Froda.
page-hope-troops = 1 za każdy oddział cienia, którego brak w zasobach.
page-hope-cards = 1 za każdą kartę, której brak w talii gry.
page-hope-capture = 2 za zdobycie twierdzy.
page-hope-objective = Z niektórych zadań, zdolności i zdarzeń.
page-key-help = Ta ściąga
page-key-map = Na mapę: strzałki przenoszą, Enter wybiera
page-key-prompt = Do decyzji: Tab przenosi, Enter wybiera
page-key-character = Drugi bohater
page-key-end = Zakończ akcje albo graj dalej
page-key-reference = Zasady dotyczące zaznaczonego elementu
page-key-undo = Cofnij
page-key-back = Wróć albo pomiń opowieść

## Ustawienia

page-settings = Ustawienia
page-language = Język
    .en = English
    .pl = Polski
page-pace = Tempo kart i kości
    .slow = Wolne
    .normal = Zwykłe
    .fast = Szybkie
    .instant = Od razu
page-stop = Czekaj na zdarzenia i zdolności
    .always = Zawsze
    .danger = W niebezpieczeństwie
    .never = Nigdy
    .note = Przed dobraniem i przed każdą kartą cienia, jeśli masz co zagrać. Rzut, który możesz zmienić, czeka zawsze. Przy „Nigdy” nie cofniesz też ostatniej akcji w turze.
page-export = Zapisz do pliku

## Zakończenie

page-ending-won = Pierścień zniszczony
    .why = Wszystkie zadania wypełnione, a nadzieja przetrwała u Szczelin Zagłady. To zwycięstwo.
page-ending-lost = Nadzieja zgasła
    .why = Cień zwyciężył.
page-ending-turns = Tury
page-ending-road = Kroki Froda
page-hope-chart = Nadzieja, tura po turze
    .spoken = Nadzieja na początku i po każdej turze: { $hopes }
page-play-again = Zagraj ponownie w tym samym układzie
page-play-harder = Zagraj na wyższym poziomie
