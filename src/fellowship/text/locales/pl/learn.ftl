## The tutorial's page, and the coach

learn-title = Naucz się grać
learn-invitation = Osiem krótkich lekcji · 15 minut
learn-lead = Osiem krótkich lekcji na prawdziwej planszy, razem około kwadransa. Przejdź je po kolei albo wybierz tę, której potrzebujesz.
learn-chapters = Lekcje
learn-progress = Ukończone lekcje: { $done } z { $all }
learn-start = Zacznij pierwszą lekcję
learn-continue = Kontynuuj: { $title }
learn-finished = Ukończona
learn-begun = Rozpoczęta
learn-first-game = Zagraj po raz pierwszy
    .about = Potem prawdziwa gra z podpowiedziami: komputer proponuje turę, a ty decydujesz.
learn-coach = Samouczek
learn-heading = { $number }. { $title }
learn-steps = Wykonane kroki: { $done } z { $all }
learn-restart = Zacznij tę lekcję od nowa
learn-show-me = Zaprowadź mnie tam
learn-next = Dalej: { $title }
learn-outdated = Ta lekcja zmieniła się od czasu jej rozpoczęcia. Zacznij ją od nowa.

## The chapters. Each beat says what has happened or why, and its task is what to do next

learn-travel = Podróż i 4 + 1
    .about = Wyrusz z Shire.
learn-travel-step = Wygrywacie wspólnie, jeśli Frodo zniszczy Pierścień na Górze Przeznaczenia, daleko na południowym wschodzie. Teraz jest w Shire, a każdy krok to jedna akcja.
    .task = Wybierz na mapie Bród Sarn.
learn-travel-company = Jedna akcja zużyta: jej kropka zgasła. Są tu Merry i Pippin, a kto stoi na twoim polu, może pójść z tobą za darmo.
    .task = Idź do Bree i zabierz Merry'ego i Pippina.
learn-travel-third = Każda linia między dwoma polami, zwykła czy kolorowa, to szlak, którym można iść w obie strony.
    .task = Idźcie razem na Wichrowe Wzgórza.
learn-travel-haven = Rivendell to bezpieczna przystań, jedno ze schronień Wolnych Ludów.
    .task = Czwartą akcją dotrzyjcie razem do Rivendell.
learn-travel-other = Masz dwóch bohaterów: jeden wykonuje do 4 akcji, a drugi 1, w dowolnej kolejności. Oddziały podróżują tylko z bohaterem.
    .task = Poprowadź Legolasa z oddziałem elfów na Starą Drogę Leśną.
learn-travel-end = To właśnie 4 + 1. W następnej turze cztery akcje może wykonać Legolas. Nie wolno tylko wracać do pierwszego bohatera, gdy zaczął działać drugi.

learn-symbols = Symbole i przygotowania
    .about = Płać kartami i żetonami.
learn-symbols-prepare = Karta krainy ma symbol Przyjaźni, Waleczności, Ostrożności lub Odporności. Na ręce mieści się 7 kart, ale w przystani zamienisz kartę na żeton, który nie zajmuje miejsca.
    .task = Wybierz Przygotowania i kartę Rhudaur z Ostrożnością.
learn-symbols-muster = Masz żeton Ostrożności. To była karta krainy, w której stoi Frodo, więc jego zdolność dodaje żeton Przyjaźni. Za Przyjaźń wzywa się oddziały.
    .task = Wezwij sojuszników: oddział elfów.
learn-symbols-give = Nie można płacić za innego gracza. Gdy jednak wasi bohaterowie się spotkają, możecie przekazać sobie kartę tej krainy.
    .task = Wybierz Więź drużyny i oddaj kartę Rhudaur z Walecznością.
learn-symbols-toll = Niektóre szlaki mają koszt, widoczny na mapie. Płaci się go kartą lub żetonem, raz za całą grupę.
    .task = Przejdź bez towarzyszy na Samotną Skałę, za 1 symbol Ostrożności.
learn-symbols-ability = Każdy bohater ma własne zdolności. Wskaż cokolwiek kursorem lub przytrzymaj palcem, by o tym przeczytać.
    .task = Użyj zdolności Legolasa Bezszelestny krok.
learn-symbols-end = Przyjaźń wzywa oddziały, Waleczność wygrywa bitwy i zdobywa twierdze, Ostrożność ukrywa Froda, a Odporność przerzuca kości i niszczy Pierścień.

learn-search = Poszukiwanie
    .about = Wymknij się Nazgûlom.
learn-search-sneak = W Eriadorze polują dwa Nazgûle. Ilekroć Frodo podróżuje, wydajesz 1 symbol Ostrożności albo wróg go poszukuje.
    .task = Idź do Bree i wydaj Ostrożność.
learn-search-roll = Udało się! Ale Ostrożności już nie masz. W poszukiwaniu rzuca się kością za każdego Nazgûla w krainie Froda i każdy oddział cienia na jego polu. Szanse zobaczysz wcześniej.
    .task = Zaryzykuj drogę na Wichrowe Wzgórza.
learn-search-reroll = Zmęczenie i Ujawnienie kosztują po 1 punkcie nadziei, a gdy jej zabraknie, przegrywacie. Zanim wynik zadziała, za Odporność można przerzucić kość.
    .task = Przerzuć Zmęczenie.
learn-search-accept = Umknięcie nic nie robi: dużo lepiej. Sam mógłby anulować drugą kość za Przyjaźń, ale ta karta jeszcze się przyda.
    .task = Przyjmij wynik rzutu.
learn-search-haven = To kosztowało 1 punkt nadziei. W Rhudaurze też są Nazgûle, ale w przystani Ujawnienie nie szkodzi.
    .task = Ruszaj do Rivendell.
learn-search-end = Ujawnienie nic tu nie kosztowało, a Przywołanie odesłało Nazgûla do Mordoru. Prowadź Froda tam, gdzie Nazgûli jest mało, a Ostrożność zachowaj na resztę drogi.

learn-battle = Bitwa i zdobycie twierdzy
    .about = Zdobądź Isengard z Éowiną.
learn-battle-muster = Teraz jesteś drugim graczem. Twierdzy w Isengardzie bronią trzy oddziały cienia. Bohaterowie nie walczą sami, a Éowina wzywa Rohirrimów za darmo.
    .task = Wybierz Éowinę i wezwij sojuszników.
learn-battle-march = Wejście na pole z oddziałami cienia nie rozpoczyna bitwy. To ty wybierasz chwilę.
    .task = Idź do Isengardu z 3 oddziałami Rohirrimów.
learn-battle-attack = W ataku rzucasz najwyżej jedną kością za każdy swój oddział, do 3. Więcej kości to większe straty wroga, ale i twoje.
    .task = Zaatakuj 3 kośćmi.
learn-battle-valor = Triumf usuwa oddział cienia, Osłabienie twój, a Cios za cios po jednym. Jeden wróg by ocalał, ale każdy wydany symbol Waleczności usuwa kolejnego.
    .task = Wydaj 1 symbol Waleczności, by usunąć oddział cienia.
learn-battle-accept = Z dwoma pozostałymi rozprawią się kości. Zachowaj ostatnie 3 symbole Waleczności.
    .task = Przyjmij wynik rzutu.
learn-battle-capture = W Isengardzie nie ma wrogów, a jeden twój oddział przetrwał. Za 3 symbole Waleczności twierdza stanie się przystanią.
    .task = Zdobądź Isengard.
learn-battle-end = Zdobycie twierdzy daje 2 punkty nadziei i wróg nie dostaje tam już posiłków. Walka przyciąga też Oko Saurona do tej krainy, a więc odciąga je od Froda.

learn-shadow = Tura cienia
    .about = Zobacz, jak porusza się wróg.
learn-shadow-draw = Twoje akcje dobiegły końca. Każda tura kończy się tak samo: dobierasz 2 karty, a potem rusza cień.
    .task = Dobierz karty.
learn-shadow-advance = Poziom zagrożenia mówi, ile kart cienia odkrywasz: teraz 3. Każda wskazuje jeden z kolorowych szlaków, którymi oddziały cienia idą na wasze przystanie.
    .task = Odkryj pierwszą kartę cienia.
learn-shadow-reinforce = O działaniu karty decyduje rewers następnej. Czerwona chorągiew to marsz: każdy oddział cienia na szlaku zrobił krok, a Helmowy Jar wygrał bitwę.
    .task = Odkryj drugą kartę.
learn-shadow-fall = Czarny sztandar to posiłki. Moria dostała oddział, a rozkaz z karty zwrócił Oko na Froda. Spójrz teraz na Shire: żadnych oddziałów, a wróg tuż obok.
    .task = Odkryj ostatnią kartę.
learn-shadow-end = Shire upadło, a z nim 3 punkty nadziei. Przystani bronią tylko oddziały. Mapa ostrzega o każdej zagrożonej, więc spójrz na nią, zanim zakończysz akcje.

learn-darken = Mroczne niebo
    .about = Przetrwaj najgorszą kartę w talii.
learn-darken-draw = Karty mrocznego nieba kryją się w waszej talii, po jednej w każdej jej części. Ta część prawie się skończyła, więc jedna jest blisko.
    .task = Dobierz karty.
learn-darken-discard = Wzrosło zagrożenie, przybyły 3 oddziały cienia, a Oko znalazło Froda. Gdyby już na niego patrzyło, stracilibyście 2 punkty nadziei. Masz też 8 kart, o jedną za dużo.
    .task = Odrzuć kartę Dale z Walecznością.
learn-darken-event = Co gorsza, zużyte karty cienia wróciły na wierzch talii, więc te same szlaki ruszą znowu. Na zielonym następne jest Lórien. Zdarzenie zagrasz w każdej turze, i to bez akcji.
    .task = Zagraj Bójkę orków i usuń 2 oddziały z Pól Gladden.
learn-darken-again = Z trzech wrogów został jeden.
    .task = Odkryj kartę cienia.
learn-darken-end = Zielony szlak ruszył ponownie, ale Lórien się obroniło. Gdy zbliża się mroczne niebo, odciągnij Oko od Froda i strzeż szlaków, które już się ruszały.

learn-objectives = Zadania
    .about = Otwórz drogę do Mordoru.
learn-objectives-clear = Pierścień można zniszczyć dopiero po wypełnieniu pozostałych zadań. To o Sarumanie wymaga Isengardu, który już masz, i Rohanu wolnego od wrogów.
    .task = Wybierz Éowinę i zaatakuj 2 kośćmi.
learn-objectives-meet = Wypełnione, gdy tylko spełniono warunki, i to na stałe. Inne zadania wymagają akcji: po błogosławieństwo elfów musi przyjść do Rivendell dwoje bohaterów.
    .task = Poprowadź Merry'ego i Pippina do Rivendell.
learn-objectives-gather = Éowina wykonała tylko jedną akcję, więc hobbici mają cztery. Błogosławieństwo kosztuje 3 symbole Przyjaźni od jednego gracza, a ty masz 2.
    .task = Zdobądź trzeci zdolnością Wierny przyjaciel.
learn-objectives-deed = Wszystkie warunki są odhaczone, więc akcja zadania jest dostępna.
    .task = Zdobądź błogosławieństwo elfów.
learn-objectives-end = Każde zadanie daje nagrodę. Przed Pierścieniem zostało jedno: zbierz armię w Północnym Ithilien i rzuć wyzwanie Sauronowi, by opróżnić Mordor dla Froda.

learn-doom = Góra Przeznaczenia
    .about = Zniszcz Pierścień.
learn-doom-climb = Pozostałe zadania są wypełnione, Frodo jest w Mordorze, a wam zostały 3 punkty nadziei. Ostatni szlak kosztuje 2 symbole Ostrożności, a trzeci ukryje Froda.
    .task = Idź na Górę Przeznaczenia i wydaj Ostrożność.
learn-doom-distract = Czeka was ostatnie poszukiwanie, z kością za każdego Nazgûla w Mordorze. Przyjaciele mogą pomóc z daleka, nawet w twojej turze.
    .task = Użyj Odwrócenia uwagi i ściągnij 2 Nazgûle z Mordoru.
learn-doom-throw = Zniszczenie Pierścienia to akcja i 5 symboli Odporności. Do poszukiwania dochodzi kość za każdy brakujący punkt nadziei, a jej nie może zabraknąć.
    .task = Zniszcz Jedyny Pierścień.
learn-doom-resist = Te kości zabrałyby 3 punkty nadziei, czyli wszystkie. Został ci jednak jeszcze jeden symbol Odporności.
    .task = Przerzuć Zmęczenie.
learn-doom-end = Pierścień zniszczony, i to z 1 punktem nadziei w zapasie. Wiesz już wszystko, co trzeba. Od teraz kości są prawdziwe.

## The reference

reference-title = Zasady i karty
reference-search = Szukaj lub zadaj pytanie
reference-contents = Spis treści
reference-found =
    { $count ->
        [0] Nic nie pasuje. Spróbuj innych słów albo spisu treści.
        [one] 1 hasło
        [few] { $count } hasła, od najtrafniejszego
       *[many] { $count } haseł, od najtrafniejszego
    }
reference-ruling = Rozstrzygnięcie
    .about = Rozstrzygnięcie mówi, jak w tym wydaniu działa coś, czego nie przesądza instrukcja ani karty.
reference-related = Zobacz też
reference-deck = Wszystkie karty
reference-prompt = Zasady tej decyzji
reference-more = Przeczytaj zasadę
