## What players type into the search of the reference (model-written). None of it is shown.
## `rule-asked-<entry>` has their names and questions for an entry, and its attributes those for the
## paragraphs of the same name. In `rule-words`, small words are ignored, and the words on one line of
## `alike` count as one, in any form.

rule-words =
    .small =
        a aby albo ale ani aż będą będzie bo by być był była było były chcę chcemy chodzi ci cię co
        coś czego czegoś czemu czy czyli czym da dają daje dla dlaczego do dokładnie dziać działa
        działają dzieje dzięki gdy gdzie go hej i ich ile iloma ilu im ja ją jak jaką jaka jakaś
        jaki jakich jakie jakiej jakieś jakim jakimi jakiś je jednak jego jej jeśli jest jestem
        jeszcze jeżeli już kiedy kim kogo kogoś komu kto która którą które którego której który
        których którym ktoś lub ma mają mam mamy masz mi miał mieć między mną mnie mogą mogę mógł
        mogłem mogli moi moich moim moimi mój moją moja moje mojego mojej może możemy możesz można
        mu musi musimy muszą muszę my na nad nadal należy nam nami nas nasz nasza nasze naszej
        naszych naszym nią niby nich nie niego niej nim nimi niż no np o od ogóle on ona one oni
        oraz oto oznacza oznaczają po pod polega pomiędzy potrafi potrzeba potrzebuję powinienem
        powinniśmy powinno proszę przez przy robi robią różni różnią różnica rzeczy są się siebie
        skąd służą służy sobą sobie sposób stanie swoich swoim swoimi swój swoją swoje swojego
        swojej tą ta tak takie także tam te tę tego tej temu ten teraz też to trzeba tu ty tych
        tylko tym tymi u umie w wciąż we wie więc wiele wiem właściwie właśnie wogóle wolno wtedy
        wygląda wyjaśnij z za zaś zawsze ze że żeby znaczy
    .alike =
        stary stara starej
        dobry dobra dobre
        wygrać wygrana wygrywa wygrywać wygramy wygram wygrał zwycięstwo zwyciężyć zwycięża wygrywamy wygrywam wygraliśmy
        przegrać przegrana przegrywa przegrywać przegramy przegram przegrał porażka klęska przegrywamy przegrywam przegraliśmy
        bitwa bitew bitewny walka walce walczyć walczy starcie potyczka bić bijemy bije biją bój boju
        atak atakować atakuje zaatakować zaatakuje natarcie szturm atakowanie
        podróż podróżować podróżuje ruch ruszać ruszyć rusza poruszać poruszyć poruszanie przesunąć przesuwać przesunięcie przemieszczać przemieścić przemieszczanie iść idzie idą chodzić pójść idę idziemy chodzenie pójdzie ruszam ruszamy przesuwam wędrówka wędrować podróżowanie przemieszczenie przesuwanie
        oddział oddziały wojsko wojska armia armii armie armię żołnierz żołnierze jednostka jednostek wojownik
        cień cienia wróg wroga wrogowie wrogów wrogie wrodzy przeciwnik przeciwnicy ork orki orkowie orków orkami nieprzyjaciel potwór
        sojusznik sojusznicy sojusznicze sojuszniczy sprzymierzeńcy
        bohater bohaterowie bohaterze postać postaci postacie postacią pionek pionka heros
        zadanie zadań misja misji misje cel cele celów quest
        pole pola pól polu polem lokacja lokacji lokalizacja miasto mieście
        kraina krain region regionie obszar terytorium
        szlak ścieżka ścieżce ścieżek droga drodze dróg trasa linia linie linii połączenie
        przystań przystanie przystani schronienie azyl
        twierdza forteca warownia zamek zamku
        zdobycie zdobyć zdobywa zdobywać zdobyta przejąć przejęcie podbić odbić odbicie odbija zająć przejmować przejmowanie przejmuje przejmę zdobędzie zdobyliśmy zajmować odbijanie podbój zdobywanie
        wezwanie wezwać wzywać wzywa rekrutacja rekrutować zrekrutować werbować zwerbować werbunek mobilizacja zaciąg wezwę wzywanie wzywam rekrutowanie rekrutuje werbowanie zwołać zwoływać sprowadzić
        nazgûl nazgûle nazgûli nazgule nazguli nazgulów upiór upiory
        kość kości kośćmi kostka kostki kostek kostce
        rzut rzucie rzucać rzucić rzuca rzucam rzucamy rzucanie turlać
        przerzut przerzucić przerzucać przerzucanie reroll
        wynik ścianka ściance ścianek
        symbol ikona ikonka ikonek znaczek
        żeton żetonie token
        karta kart karcie
        ręka ręce ręku rąk ręki ręką dłoń
        talia talii talię deck
        tura turze tur turę runda rundzie kolejka kolejce
        akcja akcji akcje akcję
        gra gry grę grze grą rozgrywka rozgrywce partia partii
        grać gram gramy
        gracz osoba osób osoby
        nadzieja nadziei nadzieję morale
        waleczność męstwo odwaga valor
        ostrożność skradanie stealth
        poszukiwanie poszukiwań przeszukanie przeszukiwanie szukanie szukać szuka
        przekazać przekazywać przekazanie dać dawać oddać oddawać podać daję przekazuje przekazywanie oddawanie dawanie podarować pożyczyć odstąpić
        wymienić wymieniać wymiana zamienić zamieniać zamiana handel handlować wymienianie
        usunąć usuwa usuwać usuwanie zabić zabijać zabija pokonać pozbyć zlikwidować zabity zabite zabijanie wybić wyeliminować
        zginąć ginie giną ginąć umrzeć umiera śmierć zginie umrze zginął umarł
        zyskać zyskuje odzyskać odzyskuje odzyskiwać przywrócić przywraca odnowić uleczyć leczyć
        dostać dostaje dostawać otrzymać otrzymuje uzyskać pozyskać
        zwiększyć zwiększa podnieść rośnie wzrasta wzrost powiększyć wzmocnić
        zmniejszyć zmniejsza obniżyć obniża spada spadnie spadła spadek maleje ubyło ubywa
        stracić tracić traci tracę tracimy straciłem strata utrata utracić utracona stracona straciliśmy stracimy tracenie
        limit maksimum maksymalnie maksymalna max maks najwyżej ograniczenie
        wydać wydawać wydaj wydaje płacić zapłacić płaci opłacić wydaję wydawanie płacę płacenie
        koszt kosztuje kosztują cena opłata myto
        zaczyna zacząć zaczynać zaczynamy rozpoczyna rozpocząć rozpoczynający początek początku początkowy start startowy startuje zaczynanie zaczynam zacznie rozpoczęcie wystartować
        koniec końcu końca kończy kończyć skończy skończyć skończą zakończyć zakończenie
        brak braknie zabraknie brakuje pusta pusty wyczerpie wyczerpanie zabrakło brakło brakować
        dobierać dobrać dobieranie dobieram dobiorę dociągać dociągnąć ciągnąć wyciągnąć dociąg dociąga dociągam dobieramy dobrałem wyciągnąłem
        odrzucić odrzucać odrzucanie odrzuca odrzuconych wyrzucić
        zagrać zagrywać zagranie zagrywa
        użyć używać użycie użyj wykorzystać korzystać
        zdarzenie zdarzeń wydarzenie wydarzeń event
        zdolność umiejętność moc moce
        sąsiedni sąsiednie sąsiaduje sąsiadują sąsiedztwo obok przyległe
        wypełnić wypełnia wypełnienie wypełnione ukończyć zaliczyć zrealizować spełnić
        wykonać wykonywać wykonuje wykonanie zrobić robić
        ukryć ukrywa ukrywać ukrycie schować
        bronić obronić obrona broni chronić ochronić obrońca
        uniknąć unikać zapobiec
        upada upadnie upadek upadku upadła padnie
        wybrać wybiera wybierać wybór wyboru
        zabrać zabierać zabiera wziąć weź brać bierze biorę wezmę bierzemy branie
        zniszczyć zniszcz niszczy niszczyć zniszczenie
        tasować potasować przetasować tasuje tasowanie wtasować tasujemy
        cofnąć cofać cofanie cofnij undo
        mapa plansza
        zasoby zasobach pula puli rezerwa zapas
        inny innego innemu innych innym cudzy cudzego
        elf elfy elfów elfowie elfi
        krasnolud krasnoludy krasnoludów krasnoludowie
        oko oka okiem oku
        frodo froda frodem frodowi frodzie
        éowina éowyn eowiny
        szeloba szeloby szelobie sheloba shelob
        gollum sméagol golum
        orły orzeł orłów orłami
        oba obie obu obiema oboma obydwa obydwie
        wejść wejdzie wejdą wchodzi wchodzić wchodzą weszły wszedł wejście wkroczyć
        przejść przejście przechodzić przechodzi przejdzie
        dotrzeć dotrze dojść dojdzie dojdą doprowadzić zaprowadzić zanieść donieść
        znaleźć znajdzie znajduje znaleziony
        trzymać trzymam trzymanie posiadać
        kolega koledze znajomy partner współgracz
        rana rany zranić ranny obrażenia
        ominąć omijać minąć obejść
        mówić mówi powiedzieć rozmawiać ustalać dyskutować
        zobaczyć widzieć widać patrzeć oglądać obejrzeć sprawdzić
        podejrzeć podglądać podglądnąć podglądanie podgląd
        wrócić wraca wracają wracać powrót
        zatrzymać zatrzymuje powstrzymać blokować blokuje blokują zablokować
        pojawiać pojawia pojawiają pojawią pojawianie
        darmo darmowy darmowa bezpłatnie
        stać stoi stoję stoją stoisz stojąc
        zmienić zmieniać zmiana zmienia
        dodać dodawać dołożyć dokładać dokładanie dostawić dostawiać
        rozłożyć rozkładać rozkładanie rozłożenie rozstawić rozstawianie rozstawienie ustawić ustawienie
        kolejność kolej
        1 jeden jedna jedną jednego jednej jednym
        2 dwa dwie dwóch dwoma dwiema dwoje
        3 trzy trzech
        4 cztery czterech
        5 pięć pięciu
        7 siedem siedmiu
        8 osiem ośmiu
        0 zero zera

rule-asked-overview = jak grać, zasady, zasady gry, podstawy, instrukcja, skrót zasad, streszczenie, jestem nowy, jak się gra, jak działa gra, wprowadzenie, reguły, reguły gry
    .aim = o co chodzi w grze, cel gry, gra kooperacyjna, kooperacja, czy gramy przeciwko sobie, zdrajca, czy ktoś gra Sauronem
    .advice = strategia, porady, wskazówki, taktyka, co robić na początku, od czego zacząć, ciągle przegrywamy, chronić Froda, najlepsza postać, grać lepiej, spowolnić wroga, priorytety
rule-asked-winning = koniec gry, kiedy kończy się gra
    .team = jak wygrać, wygrać grę, warunki zwycięstwa, cel gry, ilu graczy, ile osób może grać, liczba graczy, punkty, punktacja, pokonać Saurona, dla ilu osób, co trzeba zrobić żeby wygrać, przejść grę
    .loss = kiedy przegrywamy, przegrać grę, warunki porażki, nadzieja spadnie do zera, skończy się nadzieja, brak nadziei, poddać się, poddać grę, Sauron wygrywa
    .only = jak długo trwa gra, ile rund, limit czasu, limit tur, długość gry, czas gry, ile jest tur
rule-asked-hope = tor nadziei, znacznik nadziei, punkty nadziei, życie, punkty życia, zdrowie, rozpacz, hope, po co jest nadzieja, wskaźnik nadziei, gwiazdki
    .track = nadzieja na początku, maksymalna nadzieja, nadzieja powyżej 8
    .lost = dlaczego tracę nadzieję, co obniża nadzieję, nadzieja spada, co kosztuje nadzieję, przestać tracić nadzieję, nadzieja znika, kara
    .gained = jak odzyskać nadzieję, zwiększyć nadzieję, zdobyć nadzieję, dostać nadzieję, więcej nadziei, leczenie, jak się leczyć
rule-asked-map = jak czytać planszę, legenda, oznaczenia na mapie
    .places = czym różni się kraina od pola, różnica między polem a krainą, co to kraina, co to pole
    .paths = sąsiednie pola, połączone pola, białe linie, chodzić po szlakach bitewnych, pod prąd, wbrew strzałkom, które pola się łączą, jednokierunkowe szlaki, kierunek ruchu
    .tolls = symbole na mapie, czy oddziały cienia płacą za szlaki
    .lines = szlaki bitewne, kolorowe linie, kolorowe strzałki na planszy
rule-asked-atlas = lista krain, lista pól, miejsca, gdzie leży, gdzie się znajduje, w której krainie, które krainy graniczą
rule-asked-special_path = specjalne ścieżki
    .toll = symbole na szlaku, ikony między polami, koszt przejścia, płacić za przejście, kto płaci za szlak, płatna droga, przerywane linie, skrót, przełęcz, statek, morze, rzeka, jak wejść do Mordoru, dostać się do Mordoru, droga na Górę Przeznaczenia, doprowadzić Froda do Mordoru, dojść do Góry Przeznaczenia, przejść przez góry, nie mogę przejść
rule-asked-character = lista bohaterów
    .two = ile mam postaci, iloma bohaterami gram, steruję, kontroluję, ilu bohaterów na gracza, czy moi bohaterowie mają wspólne karty, osobne ręce, rozdzielić Froda i Sama, kim gram, moje postacie, dwóch bohaterów, ile postaci ma gracz
    .abilities = zdolności specjalne, czy zdolność kosztuje akcję, co znaczy obecny, raz na turę, karta sprzeczna z zasadami, moce postaci, karta postaci, użyć zdolności dwa razy
    .optional = czy muszę użyć zdolności, obowiązkowa, opcjonalna, pasywna
    .safe = czy bohater może zginąć, zabić bohatera, czy Frodo może zginąć, schwytany, rany, obrażenia, czy wrogowie atakują bohaterów, bohater na polu z wrogami, bohaterowie na jednym polu, Nazgûl zabije bohatera, odpaść z gry, wskrzesić
rule-asked-symbol = symbole, żetony, co oznaczają ikony, surowce
    .uses = do czego służy Przyjaźń, do czego Waleczność, do czego Ostrożność, do czego Odporność, użyć Waleczności, użyć Ostrożności, użyć Odporności, użyć Przyjaźni
    .looks = serce, serduszko, miecz, tarcza, księżyc, płaszcz, symbol pierścienia, romb
    .spending = jak płacić, wydać symbol, używać kart, zagrać kartę, zapłacić za innego gracza, złożyć się, łączyć karty i żetony, być w krainie żeby użyć karty, czym różni się karta od żetonu, gdzie trafiają zużyte karty, karta z innej krainy, nie stać mnie, za mało symboli, użyć żetonów kolegi, czy wydanie symbolu to akcja
    .getting = jak zdobyć żetony, skąd brać symbole, zdobyć Ostrożność, zdobyć Odporność, zdobyć Waleczność, zdobyć Przyjaźń, limit żetonów, czy żetony zostają, zbierać symbole, skąd wziąć żetony
    .cards = karty krain, po co są karty, numer na karcie, liczba na karcie, rodzaje kart, karty graczy, kolory kart
    .open = pokazywać karty, pokazać karty innym, widzieć karty innych graczy, karty jawne, tajne, przeglądać stos odrzuconych, rozmawiać, mówić jakie mam karty, odkryte karty, zakryte karty, naradzać się
rule-asked-troops = figurki
    .armies = oddziały sojusznicze, jak ruszać wojskiem, czy oddziały ruszają się same, oddziały bez bohatera, rodzaje wojsk, zostawić oddziały, Rohirrimowie, oddziały Gondoru
    .alike = czym różnią się armie, kolory oddziałów, mieszać armie, czyje są oddziały, polegli, czy zabite oddziały wracają, czy elfy są silniejsze, siła oddziału, wojsko innego gracza, ile życia ma ork
    .shadow = oddziały wroga, orkowie, ile oddziałów na jednym polu, limit oddziałów
rule-asked-supply = elementy, komponenty, zawartość pudełka, ile jest Nazgûli, ile jest oddziałów
    .ours = skończą się żetony, brak żetonów, skończą się oddziały, brak oddziałów, pusta pula
    .theirs = skończą się oddziały cienia, zabraknie orków, brak figurek wroga, zabrakło pionków wroga
rule-asked-haven = bezpieczna przystań, przystań, twierdza, lista przystani
    .shelter = co daje przystań, korzyści z przystani, bezpieczne miejsce, czy Frodo jest bezpieczny w przystani
    .falling = utrata przystani, przystań upada, wróg wejdzie do przystani, wróg zdobędzie przystań, orkowie dojdą do miasta, pusta przystań, oblężenie, straciliśmy Minas Tirith, Rivendell upada, upadek Helmowego Jaru, orkowie w Shire, stracić miasto, przystań zmienia się w twierdzę, kara za utratę przystani, sam bohater w przystani, przystań bez wojska
    .holding = bronić przystani, obrona miasta, garnizon, czy bohater broni przystani, wejść do twierdzy, oddziały w twierdzy, stać w twierdzy, przejść przez twierdzę
rule-asked-nazgul = Nazgûle, czarni jeźdźcy, upiory Pierścienia, Czarnoksiężnik
    .nazgul = co robią Nazgûle, Nazgûl w mojej krainie, czy Nazgûle atakują, czy Nazgûle są groźne, Nazgûle i Frodo
    .moving = jak poruszają się Nazgûle, czy Nazgûle blokują
    .rid = zabić Nazgûla, zaatakować Nazgûla, walczyć z Nazgûlami, odesłać Nazgûle, przegonić, uciec przed Nazgûlami, poradzić sobie z Nazgûlami
    .eye = Oko Saurona, co robi Oko, przesunąć Oko, odciągnąć Oko od Froda, odwrócić uwagę Saurona, Oko na Frodzie, Sauron, zwabić Oko, czy Oko szkodzi, Oko w mojej krainie, zabrać Oko z Froda, wzrok Saurona
rule-asked-choices = decyzje
    .current = kto decyduje, kto wybiera, remis, równa odległość, tak samo blisko, jednocześnie, kolejność efektów, spór, aktywny gracz, dwa efekty naraz, co najpierw, kilka możliwości
    .consent = ruszyć postacią innego gracza, zgoda, pozwolenie, odmówić, sterować cudzym bohaterem
    .full = wykonać część efektu
rule-asked-setup = setup, przygotować grę, rozłożyć grę, rozkładanie gry, rozstawienie, jak zacząć grę, nowa gra, przed grą, przygotowanie do gry, przygotowanie rozgrywki, początek gry
    .board = rozłożyć planszę, ustawienie początkowe, ustawić figurki, początkowe oddziały
    .objectives = wybór zadań, losowe zadania
    .characters = wybór postaci, rozdanie bohaterów, kto gra Frodem
    .deck = ile kart na start, ręka początkowa, ile kart dostaje się na początku, rozdać karty, przygotować talię, ile zdarzeń w talii, gra we dwoje, 2 graczy, 3 graczy, 4 graczy, 5 graczy
    .first = kto zaczyna, kto zaczyna grę, pierwszy gracz, gracz rozpoczynający, kto gra pierwszy, kto rusza pierwszy, pierwsza tura, kolejność graczy, kto ma pierwszy ruch, kto jest pierwszy, w jakiej kolejności gramy
rule-asked-difficulty = trudność
    .levels = łatwy, łatwiej, łatwiejszy, najłatwiejszy, trudny, trudniej, trudniejszy, najtrudniejszy, za trudna, ułatwić grę, utrudnić grę, poziom dla początkujących, ile zadań, ile kart mrocznego nieba
rule-asked-scenario = lista scenariuszy
    .sets = który scenariusz wybrać, pierwsza gra, polecane zadania, kampania, warianty, tryby gry
rule-asked-solo = solo, tryb solo, wariant solo, gra w pojedynkę, jeden gracz, grać samemu, grać sam, grać sama, samotnie, samodzielnie
    .row = ilu bohaterów w solo, znacznik solo
    .turn = tura solo, akcje w solo
    .actions = czym różni się gra solo
rule-asked-turn = moja tura
    .phases = przebieg tury, kolejność tury, fazy, etapy tury, kroki, co robię w swojej turze, po akcjach, koniec tury, kto następny, skrót tury, z czego składa się tura, czyja kolej, w jakiej kolejności gramy, następny gracz, co po dobraniu kart, struktura tury
    .actions = ile mam akcji, ile akcji w turze, liczba akcji, punkty akcji, 4 + 1, podzielić akcje między bohaterów, dzielić akcje, zmienić postać, na przemian, obie postacie, drugi bohater, wrócić do pierwszego bohatera, ile ruchów w turze, ruszyć obiema postaciami, każda postać, tylko jedna akcja, druga postać nie może działać, 5 akcji, rozdzielić ruchy, 2 i 2, 3 i 2, skończyły się akcje, główny bohater
    .unused = pas, spasować, pasować, pominąć turę, nic nie robić, skończyć turę wcześniej, wykorzystać wszystkie akcje, ta sama akcja dwa razy, powtórzyć akcję, zachować akcje, akcje przechodzą na następną turę, czekać, zostać w miejscu, niewykorzystane akcje, czy muszę się ruszyć, opuścić kolejkę
    .ruling-free = darmowa akcja
rule-asked-any_time = karty zdarzeń, zdarzenia, w dowolnym momencie
    .when = kiedy zagrać zdarzenie, czy zdarzenie kosztuje akcję, zdarzenia za darmo, w turze innego gracza, poza swoją turą, zdarzenie podczas bitwy, karty specjalne, karty jednorazowe, natychmiast, reakcja, kilka zdarzeń, zdarzenie przed kartą cienia, anulować kartę cienia
    .who = użyć karty zdarzenia, użyć zdarzenia ponownie
rule-asked-hand_limit = ręka, wielkość ręki
    .limit = ile kart mogę mieć na ręce, ile kart można trzymać, limit kart, za dużo kart, więcej niż 7 kart, 8 kart, nadmiar kart, odrzucanie kart, czy żetony się liczą, czy zdarzenia wliczają się do limitu, 9 kart, 10 kart, maksymalna liczba kart, limit na bohatera, przekroczyć limit, ponad limit, pozbyć się kart
rule-asked-draw = talia gry, talia graczy, faza dobierania
    .two = ile kart dobieram, kiedy dobieram karty, zdobyć więcej kart, nowe karty, skończy się talia, pusta talia, zabraknie kart, skończą się karty, ile kart biorę co turę, uzupełnić rękę, losować karty, ostatnia karta, dobrać dodatkowe karty, pominąć dobieranie
    .deck = tasować talię graczy, tasować odrzucone karty, co jest w talii
    .darkening = dobrać dwie karty mrocznego nieba, karta w zamian
rule-asked-peek = podgląd
    .backs = podejrzeć wierzchnią kartę, zobaczyć następną kartę, podejrzeć talię, zajrzeć do talii, zmienić kolejność kart
rule-asked-six_actions = akcje
    .list = jakie akcje mogę wykonać, lista akcji, dostępne akcje, rodzaje akcji, podstawowe akcje, możliwości, opcje, co mogę zrobić w turze, co może zrobić postać, co liczy się jako akcja, jakie są ruchy, działania
    .more = akcje specjalne
rule-asked-travel = jak się poruszać, travel
    .move = ruszyć postacią, jak daleko, o ile pól, zabrać wojsko ze sobą, przenieść oddziały, przesunąć oddziały, prowadzić armię, zabrać innego bohatera, iść razem, eskorta, grupa, przejść przez pole z wrogami, czy wrogowie blokują, wejść na pole z wrogiem, uciec, ucieczka, wycofać się, odwrót, odległość, zasięg, kroki, ominąć orków, przechodzenie, biec, jechać, zgarnąć oddziały, zostawić oddziały po drodze, ile wojska zabrać, wziąć kogoś ze sobą
    .toll = koszt ruchu
    .frodo = jak ruszyć Frodem, ukryć Froda, uniknąć poszukiwania, bezpiecznie przejść Frodem, wydać Ostrożność, ruch Froda bez Ostrożności, zabrać Froda, Frodo w ukryciu, przekraść się, przemknąć, niezauważony, chronić Froda, czy Ostrożność jest obowiązkowa, ktoś inny prowadzi Froda
rule-asked-fellowship = akcja drużyny, fellowship
    .pass = wymiana kart, wymieniać się kartami, dać kartę innemu graczowi, dać kartę koledze, przekazać kartę, wziąć kartę od innego gracza, dzielić się kartami, przekazać żeton, wymiana żetonów, przekazać zdarzenie, podzielić się kartą, wymiana z kolegą, na jednym polu żeby się wymienić, nie mogę dać karty
rule-asked-prepare = akcja przygotowania, prepare
    .token = zdobyć żeton, dostać żeton, wziąć żeton, zamienić kartę na żeton, kupić żetony, czy karta musi pasować do krainy, po co przygotowania, gdzie robić przygotowania, przygotować się, odłożyć kartę na później
rule-asked-muster = rekrutacja, muster
    .troop = więcej wojska, zdobyć oddziały, dodać oddziały, dostawić wojsko, nowe oddziały, zbudować armię, zebrać armię, kupić jednostki, wystawić wojsko, przywołać oddziały, gdzie rekrutować, koszt oddziału, posiłki sojuszników, wezwać elfy, wezwać krasnoludy, pola rekrutacji, ile kosztuje żołnierz, powiększyć armię, tworzyć oddziały, wzmocnić przystań, wezwać pomoc, szkolić, produkować
    .free = rekrutacja za darmo, kto wzywa bez Przyjaźni
rule-asked-attack = akcja ataku
    .battle = jak atakować, zacząć walkę, zabić orki, usunąć oddziały wroga, walczyć z wrogami, ile kości w ataku, zaatakować sąsiednie pole, czy atak przesuwa Oko, czym różni się atak od bitwy, zniszczyć wroga, uderzyć, rzucić mniej kości
    .choice = atak bez wojska, walczyć bez oddziałów, koszt ataku, czy muszę walczyć, czy bohater walczy, czy Frodo może walczyć, na jednym polu z orkami
    .optional = opcjonalna bitwa
rule-asked-capture = capture
    .haven = przejąć twierdzę, zniszczyć twierdzę, odbić przystań, odzyskać utraconą przystań, nowa przystań, koszt zdobycia, zdobyć Morię, zdobyć Isengard, odbić miasto, pusta twierdza, czy do zdobycia potrzeba wojska, warunki zdobycia, po co zdobywać, nagroda za zdobycie, wyzwolić
rule-asked-search = rzut na poszukiwanie, test poszukiwania, kości poszukiwania, ścianki kości poszukiwania, szukanie Froda, wykrycie Froda, Frodo wykryty, znaleziony, złapany, zauważony, search, jak Sauron znajduje Froda, Nazgûle znajdą Froda, Nazgûl złapie Froda, test Ostrożności, rzut Froda, namierzyć Froda, wytropić, nieudane poszukiwanie
    .dice = ile kości w poszukiwaniu, iloma kośćmi rzucam za Froda, limit kości, mniej kości
    .when = kiedy jest poszukiwanie, co wywołuje poszukiwanie, poszukiwanie innych bohaterów
rule-asked-battle = walka, kości bitwy, ścianki kości bitwy, symbole na kościach, kości, jak wygrać bitwę, przebieg bitwy, rozstrzyganie walki, wojna, zasady walki, wynik bitwy, czaszka
    .dice = ile kości w bitwie, iloma kośćmi rzucam, wróg atakuje, obrona, kto rzuca, kiedy dochodzi do bitwy, czy bitwa zaczyna się automatycznie, wojsko spotka wroga
    .nazgul = Nazgûl na kości, Nazgûl w bitwie
    .losses = straty, które oddziały giną, kto wybiera straty, remis w bitwie, po bitwie, obie strony przetrwają, jak giną oddziały, stracić oddziały, trafienia
rule-asked-roll = zmienić wynik kości, modyfikować rzut
    .reroll = przerzut, przerzucić kości, rzucić ponownie, powtórzyć rzut, rzucić jeszcze raz, zły rzut, pech, ile przerzutów, kto może przerzucić, wydać Odporność, pomóc w rzucie, druga szansa, zignorować kość, poprawić rzut
    .valor = Waleczność w bitwie, wydać Waleczność, dodatkowe trafienia, pomóc w bitwie
rule-asked-ordeal = walka z bossem
rule-asked-skies_darken = epidemia, ciemne niebo, niebo ciemnieje, ciemniejące niebo, mrok, zaćmienie, dobrałem mroczne niebo, zła karta w talii gry, chmura, ciemność, zapobiec mrocznemu niebu, niebiosa
    .shuffle = te same karty cienia wracają, kiedy tasuje się karty cienia
    .rate = poziom zagrożenia, tor zagrożenia, znacznik zagrożenia, zagrożenie rośnie, obniżyć zagrożenie, gra robi się trudniejsza, eskalacja
rule-asked-shadow_card = talia cienia, karty wroga, jak czytać kartę cienia, złe karty, karty Saurona, odkryć kartę cienia, rozpatrzyć kartę cienia
    .halves = która połowa karty, górna czy dolna część, rewers, tył karty, flaga, chorągiew czy sztandar, marsz czy posiłki
    .count = ile kart cienia, dobieranie kart cienia, tura wroga, faza cienia, tura Saurona, co robi wróg
    .ruling = skończy się talia cienia, pusta talia cienia
rule-asked-advance = górna połowa
    .march = jak poruszają się wrogowie, ruch oddziałów cienia, orkowie maszerują, dokąd idą orkowie, w którą stronę, koniec szlaku bitewnego, gdzie pójdzie wróg, zatrzymać marsz wroga, czy moje wojsko blokuje orków, inwazja, orkowie idą po strzałkach
    .battles = kolejność bitew, bitwy po marszu
rule-asked-reinforce = wzmocnienie, dolna połowa
    .troop = skąd biorą się wrogowie, gdzie pojawiają się orkowie, nowi wrogowie, dokładanie oddziałów cienia, zatrzymać posiłki, czerwone pola, posiłki w zdobytej twierdzy, orków przybywa, dlaczego doszedł ork
rule-asked-orders = rozkazy specjalne, rozkaz na karcie cienia
    .eye = kiedy rusza się Oko
    .hunt = jak poruszają się Nazgûle, Nazgûle gonią Froda, ścigają, polowanie, najbliższy Nazgûl
    .deploy = Nazgûle wylatują z Mordoru, Nazgûle lecą do Oka
rule-asked-objective = karty zadań, po co są zadania, zadania poboczne, lista zadań
    .completing = wypełnić zadanie, wykonać zadanie, nagroda, kto dostaje nagrodę, czy można stracić wypełnione zadanie
    .order = kolejność zadań, czy trzeba wykonać wszystkie zadania, pominąć zadanie, kto może wypełnić zadanie, ile zadań żeby wygrać, nieudane zadanie, kilka zadań naraz
    .held = oddziały na karcie zadania
rule-asked-outpost = zdobyć Dunland, zdobyć Osgiliath, posterunek
rule-asked-edition = pomoc, aplikacja
    .learning = samouczek, tutorial, nauka gry, lekcje, podpowiedź, utknąłem, szanse, prawdopodobieństwo, prognoza
    .undo = cofnąć, cofnąć ruch, cofnąć akcję, pomyłka, pomyliłem się, błąd, anulować ruch, krok wstecz
    .saving = zapisać grę, zapis, wczytać grę, wznowić, kontynuować później, wyjść z gry, pauza
    .company = grać online, przez internet, multiplayer, zaprosić znajomego, grać ze znajomymi, bot, AI, grać z komputerem
rule-asked-disputed = errata, FAQ, źródła, moja karta mówi co innego, kto stworzył grę, projektant, autor, wydawca, oficjalna wersja
