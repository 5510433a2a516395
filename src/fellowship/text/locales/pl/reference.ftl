## The reference. An entry's value is its title and its attributes are its paragraphs; one whose
## name begins with "ruling" settles what the rulebook and the cards leave open

rule-section-basics = Podstawy
rule-section-setup = Przed rozgrywką
rule-section-turn = Tura
rule-section-actions = Sześć akcji
rule-section-dice = Kości
rule-section-shadow = Cień
rule-section-quest = Wyprawa
rule-section-sources = To wydanie
rule-section-characters = Bohaterowie
rule-section-events = Zdarzenia
rule-section-objectives = Zadania
rule-section-special = Specjalne karty cienia
rule-row-setup =
    { $players } { $players ->
        [one] gracz
       *[other] graczy
    }: { $events } zdarzeń w talii i po { $hand } karty na rękę.
rule-row-difficulty =
    { $skies_darken } { $skies_darken ->
        [one] karta
        [few] karty
       *[many] kart
    } mrocznego nieba i { $objectives } { $objectives ->
        [one] zadanie
        [few] zadania
       *[many] zadań
    }.
rule-row-atlas = { NAME($locations) }. Sąsiednie krainy: { NAME($borders) }.
rule-row-special_path = { NAME($origin) } – { NAME($destination) }: { COUNT($cost) }.
rule-row-haven =
    { $site ->
        [haven] Przystanie
       *[stronghold] Twierdze
    } na początku gry: { NAME($locations) }.
rule-row-muster = { NAME($locations) }.
rule-row-supply = Zawartość pudełka: { COUNT($troops) }; po { $tokens } żetonów każdego symbolu; { $nazgul } Nazgûli.
rule-row-scenario = { NAME($objectives) }. Zalecany poziom: { NAME($difficulties) }.

## The basics

rule-overview = Gra w skrócie
    .aim = Gracie razem przeciwko grze. Wypełnijcie zadania, a potem doprowadźcie Froda na Górę Przeznaczenia i zniszczcie Pierścień, zanim zgaśnie nadzieja.
    .turn = W swojej turze działasz dwoma bohaterami i dobierasz 2 karty gry. Potem karty cienia poruszają oddziałami Saurona i Nazgûlami.
    .advice = Trzymajcie oddziały w przystaniach, do których zbliża się cień, zbierajcie Ostrożność na podróż Froda i Odporność na Pierścień, a Oko odciągajcie od niego, atakując gdzie indziej.
rule-winning = Wygrana i przegrana
    .team = Od jednego do pięciu graczy wygrywa lub przegrywa wspólnie. Do zwycięstwa trzeba wypełnić wszystkie zadania, na końcu „Zniszcz Jedyny Pierścień”.
    .loss = Przegrywacie w chwili, gdy nadzieja spadnie do 0, nawet w środku efektu.
    .only = Inaczej przegrać nie można i nie ma limitu tur. Gdy jednak skończy się talia gry, każda tura kosztuje nadzieję.
rule-hope = Nadzieja
    .track = Nadzieja zaczyna od { $start_hope } i nigdy nie przekracza { $most_hope }.
    .lost = Odbierają ją poszukiwania, a także utrata przystani ({ $fallen }), mroczne niebo przy Oku w krainie Froda ({ $seen }), każdy oddział cienia brakujący w zasobach (1) i każda karta brakująca w talii gry (1).
    .gained = Zdobycie twierdzy przywraca { COUNT("hope", $capture_hope) }. Dodaje jej też wiele zadań i kilka kart.
rule-map = Mapa
    .places = Bohaterowie i oddziały stoją na polach. Pola leżą w krainach, a w krainach przebywają Oko Saurona i Nazgûle.
    .paths = Pola sąsiadują, gdy łączy je biały szlak albo odcinek kolorowego szlaku bitewnego. Bohaterowie korzystają z obu rodzajów, w obie strony.
    .tolls = Szlak z kosztem ma symbole, które trzeba wydać, by go przebyć. Oddziały cienia nic nie płacą.
    .lines = Szlak bitewny to kolorowa trasa, którą oddziały cienia maszerują od pierwszego pola do ostatniego. Każda karta cienia poza specjalnymi wskazuje jeden taki szlak.
rule-atlas = Krainy i pola
    .list = Oto krainy, każda ze swoimi polami i krainami, z którymi graniczy.
rule-special_path = Szlaki z kosztem
    .toll = Aby przebyć szlak z kosztem, w dowolną stronę, gracz wykonujący akcję wydaje widoczne na nim symbole, raz za całą grupę.
rule-character = Bohaterowie
    .two = Każdy gracz ma dwóch bohaterów o wspólnej ręce i wspólnych żetonach. Frodo i Sam to jeden bohater, w zasadach zwany Frodem; jednym bohaterem są też Merry i Pippin.
    .abilities = Zdolność oznaczona jako akcja zużywa akcję tego bohatera. Obecny znaczy: na tym samym polu. Gdy karta mówi co innego niż zasady, rozstrzyga karta.
    .optional = Nadzieja, żetony, zniżki i stałe wpływy na kości działają same. O zdolności, która kosztuje, przesuwa pionki, odkrywa kartę lub kładzie oddział na karcie, decyduje gracz.
    .safe = Bohaterom nic się nie dzieje: w bitwach giną tylko oddziały, a poszukiwanie kosztuje nadzieję. Z planszy zdejmuje bohatera tylko zadanie, co spotyka Gandalfa i Boromira. Na jednym polu może ich stać dowolnie wielu.
rule-symbol = Symbole, karty i żetony
    .uses = Przyjaźń wzywa sojuszników. Waleczność usuwa wrogów w bitwie i zdobywa twierdze. Ostrożność ukrywa Froda w podróży. Odporność daje przerzuty i niszczy Pierścień.
    .looks = W tym wydaniu Przyjaźń to serce, Waleczność miecz na tarczy, Ostrożność księżyc, a Odporność pierścień.
    .spending = Symbol wydajesz, odrzucając kartę krainy z tym symbolem (gdziekolwiek stoisz) albo zwracając żeton. Wybór należy do ciebie. Nikt nie płaci za innego gracza.
    .getting = Symbole dają dobierane karty krain, a żetony dostaje się z przygotowań, zdolności, zdarzeń i nagród. Żetony zostają u ciebie, dopóki ich nie wydasz, i możesz ich mieć dowolnie wiele.
    .cards = Każda kraina ma po jednej karcie z każdym symbolem. Kraina z karty liczy się przy więzi drużyny, niektórych zdolnościach i przygotowaniach w grze jednoosobowej; numer wskazuje tylko, kto zaczyna.
    .open = Karty graczy i oba stosy odrzuconych widzą wszyscy.
rule-troops = Oddziały
    .armies = Oddziały sojusznicze tworzą cztery armie: krasnoludów, elfów, Gondorczyków i Rohirrimów. Ruszają się tylko z bohaterem albo dzięki karcie.
    .alike = Armie walczą tak samo, mogą stać razem i nie należą do żadnego gracza. Oddziałów przybywa dzięki wezwaniu sojuszników, a poległe wracają do zasobów.
    .shadow = Oddziały cienia maszerują szlakami bitewnymi ku przystaniom. Pole pomieści dowolnie wiele oddziałów obu stron.
rule-supply = Zasoby
    .ours = Żetonów i oddziałów sojuszniczych jest ograniczona liczba: czego nie ma w zasobach, tego się nie dostaje.
    .theirs = Każdy oddział cienia, którego zabraknie w zasobach, kosztuje 1 punkt nadziei.
rule-haven = Przystanie i twierdze
    .shelter = W bezpiecznej przystani można czynić przygotowania, a wyniki Ujawnienie i Osłabienie nie szkodzą.
    .falling = Przystań upada, gdy po akcji, bitwie lub efekcie stoją w niej oddziały cienia, a nie ma sojuszniczych. Zmienia się w twierdzę i tracicie { COUNT("hope", $fallen) }. Sami bohaterowie jej nie utrzymają.
    .holding = Przystani bronią więc tylko oddziały sojusznicze. Do twierdzy może wejść każdy, a jej zdobycie zmienia ją w przystań.
    .ruling = Właściciela może zmienić dowolnie wiele pól: sześć żetonów z pudełka nie stanowi limitu.
rule-nazgul = Nazgûle i Oko Saurona
    .nazgul = Nazgûl jest obecny na wszystkich polach swojej krainy. Każdy w krainie Froda dodaje kość do poszukiwania, a jeden wystarczy, by w bitwie liczył się wynik Nazgûl.
    .moving = Nazgûle latają z krainy do krainy na rozkaz Saurona i nikomu nie zagradzają drogi.
    .rid = Nie można ich zaatakować. Przywołanie w poszukiwaniu i Legolas odsyłają je do Mordoru, Merry i Pippin je odciągają, a z gry usuwa je tylko Éowina.
    .eye = Oko wskazuje, gdzie patrzy Sauron. Gdy jest w krainie Froda, mroczne niebo odbiera nadzieję, a część kart cienia wywołuje poszukiwanie. Atak i zdobycie twierdzy przyciągają je do swojej krainy.
rule-choices = Kto decyduje
    .current = Aktywny gracz rozstrzyga remisy, kolejność jednoczesnych efektów i każdy wybór, którego zasady nie dają komuś innemu.
    .consent = Przesunięcie cudzego bohatera lub wydanie cudzych kart czy żetonów wymaga zgody właściciela.
    .full = Treść zdarzenia, nagrody i karty cienia wykonuje się w całości, chyba że mówi „możesz”, „dowolne” lub „do”.
    .ruling = „Do” znaczy co najmniej 1 w przypadku zdolności Odwrócenie uwagi oraz zdarzeń Płaszcze i lina elfów, Bójka orków i Rohan użycza koni. Czerwona Strzała może nie przesunąć żadnego oddziału, jeśli da się stoczyć jej bitwę.

## Setting up

rule-setup = Przygotowanie gry
    .board = Rozstawcie początkowe oddziały, Nazgûle i Oko. Dwie specjalne karty cienia zaczynają wśród odrzuconych. Z reszty odkryjcie { $seeded }, dołóżcie po oddziale cienia na ich czerwonych polach i odrzućcie je.
    .objectives = Weźcie „Zniszcz Jedyny Pierścień” oraz zadania scenariusza albo losowe, w liczbie zależnej od poziomu. Losowy zestaw wymagający zbyt wielu bohaterów losuje się od nowa. Wykonajcie przygotowanie każdego zadania.
    .characters = Do bohaterów wymaganych przez zadania dolosujcie resztę i rozdajcie po dwóch. „Pierwsza rozgrywka” ma stałe pary.
    .deck = Potasujcie zakryte zdarzenia z kartami krain i rozdajcie karty według listy poniżej. Z reszty zróbcie tyle możliwie równych stosów, ile jest kart mrocznego nieba, do każdego wtasujcie jedną i złóżcie je, większe wyżej.
    .first = Zaczyna posiadacz karty krainy o najniższym numerze, a w „Pierwszej rozgrywce” gracz Froda.
    .ruling = Jeśli nikt nie ma karty krainy, zaczyna gracz z pierwszego miejsca.
rule-difficulty = Poziomy trudności
    .levels = Poziom wyznacza liczbę kart mrocznego nieba oraz, przy losowaniu, liczbę zadań, wliczając „Zniszcz Jedyny Pierścień”.
rule-scenario = Scenariusze
    .sets = Scenariusz to zestaw zadań, do którego dochodzi „Zniszcz Jedyny Pierścień”. Tak jak zestaw wybrany samodzielnie, nie zmienia się z poziomem trudności.
rule-solo = Rozgrywka jednoosobowa
    .row = Masz Froda i Sama oraz rząd czterech innych bohaterów, z jedną ręką i jedną pulą żetonów. Znacznik zaczyna na pierwszym w rzędzie.
    .turn = W turze bohater ze znacznikiem ma do 4 akcji, a Frodo 1, przed nimi wszystkimi albo po nich. Potem znacznik idzie na następnego w rzędzie, a z ostatniego na pierwszego.
    .actions = Nie ma więzi drużyny, a przygotowania wymagają karty krainy, w której stoi bohater.
    .ruling = Znacznik omija bohatera, którego nie ma na planszy.

## A turn

rule-turn = Tura i zasada 4 + 1
    .phases = Wykonujesz akcje, dobierasz 2 karty gry i rozpatrujesz tyle kart cienia, ile wynosi poziom zagrożenia. Potem kolej na następnego gracza.
    .actions = Jeden twój bohater ma do 4 akcji, drugi 1, w dowolnej kolejności. Gdy zadziała drugi, pierwszy już skończył. Po jednej akcji pierwszego drugi może więc wykonać jeszcze 4. Z jednym bohaterem masz do 4 akcji.
    .unused = Akcje można powtarzać, można też wykonać ich mniej albo wcale. Niewykorzystane przepadają.
    .ruling-free = Darmową akcję zużywa się przed zwykłymi; dla kolejności bohaterów liczy się ona jak każda inna.
    .ruling-leaving = Bohater odchodzący w trakcie tury zachowuje swój rachunek akcji, a następca Boromira wchodzi na jego miejsce.
rule-any_time = Zdarzenia i zagrania w dowolnej chwili
    .when = Zdarzenia i zdolności „w dowolnej chwili” nie kosztują akcji i działają w turze każdego gracza: przed akcją lub po niej, przed dobraniem kart gry i przed każdą kartą cienia. Nigdy w trakcie rzutu, karty ani zdolności, chyba że karta na to pozwala.
    .who = Kto zagrywa zdarzenie, ten podejmuje związane z nim decyzje, a kartę odrzuca.
    .ruling-windows = Można ich użyć między dwiema kartami mrocznego nieba, ale nie w połowie akcji.
    .ruling-idle = Zdarzenia, które nie ma na co zadziałać, nie można zagrać, ale można je odrzucić.
    .ruling-travel = Podróż ze zdarzenia nie uruchamia Gryfa, Zasadzki ani jazdy Aragorna. Zniżka Faramira działa.
rule-hand_limit = Limit kart na ręce
    .limit = Mając ponad { $hand } kart, najpierw odrzucasz karty lub zagrywasz zdarzenia, aż zostanie { $hand }. Po dobieraniu czeka to na rozpatrzenie mrocznego nieba. Żetony się nie liczą.
rule-draw = Dobieranie kart gry
    .two = Obie karty dobierasz naraz. Każda, której zabraknie w talii, kosztuje 1 punkt nadziei.
    .deck = W talii gry są karty krain, zdarzenia i karty mrocznego nieba. Odrzuconych kart nigdy się do niej nie wtasowuje.
    .darkening = Mroczne niebo rozpatruje się od razu i do końca, zanim wolno zagrać dobrane z nim zdarzenie. Karta znika potem z gry i nie zastępuje jej inna. Przy dwóch wybierasz kolejność.
    .ruling-region = Karta krainy dobrana z mrocznym niebem od razu trafia na rękę i można ją wydać w jego bitwie.
    .ruling-last = Jeśli mroczne niebo jest ostatnią kartą talii, najpierw traci się nadzieję za brakującą kartę.
rule-peek = Podglądanie talii
    .backs = Z talii cienia widać tylko rewers wierzchniej karty. Niektóre karty pozwalają zobaczyć więcej i ułożyć obejrzane karty na nowo.
    .ruling = Podglądanie nigdy nie powoduje tasowania. Podniesienie kart cienia odsłania rewers następnej.

## The six actions

rule-six_actions = Akcje w skrócie
    .list = Po jednej akcji kosztują: podróż na sąsiednie pole, więź drużyny (przekazanie karty), przygotowania (żeton), wezwanie sojuszników, atak i zdobycie twierdzy.
    .more = Niektórzy bohaterowie i niektóre zadania dają własne akcje. Zagranie zdarzenia akcją nie jest.
rule-travel = Podróż
    .move = Przejdź na sąsiednie pole, zabierając dowolne oddziały sojusznicze i bohaterów ze swojego pola. Oddziały cienia nie zatrzymują cię ani nie wszczynają bitwy.
    .toll = Na szlaku z kosztem płaci gracz wykonujący akcję, raz za całą grupę.
    .frodo = Jeśli idzie Frodo, gracz ten wydaje jeszcze 1 symbol Ostrożności; inaczej u celu następuje poszukiwanie.
    .ruling = Ostrożność można wydać nawet wtedy, gdy w poszukiwaniu nie byłoby żadnej kości.
rule-fellowship = Więź drużyny
    .pass = Stojąc na polu z bohaterem innego gracza, za jego zgodą daj mu albo weź od niego jedną kartę krainy, w której jesteście. Żetonów ani zdarzeń nie można przekazać.
rule-prepare = Przygotowania
    .token = W przystani odrzuć kartę krainy i weź żeton jej symbolu, o ile jest w zasobach. Żetony nie wliczają się do limitu kart.
rule-muster = Wezwanie sojuszników
    .troop = Na polu jednej z armii wydaj 1 symbol Przyjaźni i umieść tam jej oddział, o ile jest w zasobach.
    .free = Arwena, Boromir, Éowina i Gimli wzywają swoich bez wydawania Przyjaźni.
    .ruling = W utraconej przystani nadal można wzywać sojuszników.
rule-attack = Atak
    .battle = Na polu z oddziałami obu stron przenieś Oko do tej krainy i stocz bitwę. Liczbę kości wybierasz: od 1 do liczby oddziałów sojuszniczych, najwyżej { $battle_dice }.
    .choice = Atak jest dobrowolny i nie kosztuje symboli. Bohaterowie nie dodają kości, więc bez oddziałów nie zaatakują. Samo stanie na polu z oddziałami cienia nie wszczyna bitwy.
    .optional = Bitwa ze zdarzenia też wymaga obu stron, przyciąga Oko i ma tyle samo kości, lecz nie jest atakiem.
rule-capture = Zdobycie twierdzy
    .haven = W twierdzy z oddziałem sojuszniczym i bez oddziałów cienia wydaj { COUNT($capture) }. Pole staje się przystanią, Oko trafia do tej krainy, a wy zyskujecie { COUNT("hope", $capture_hope) }. Tak samo odbija się utraconą przystań.

## Dice

rule-search = Poszukiwanie
    .dice = Każdy Nazgûl w krainie Froda i każdy oddział cienia na jego polu daje jedną kość, łącznie najwyżej { $search_dice }. Bez kości nie ma rzutu. Po przerzutach działa każda kość.
    .when = Poszukiwanie następuje, gdy Frodo podróżuje bez wydania Ostrożności, gdy karta cienia kieruje do jego krainy Oko, które już tam jest, i przy próbie zniszczenia Pierścienia. Innych bohaterów nie dotyczy.
    .slip = Umknięcie (2 ścianki): nic się nie dzieje.
    .weary = Zmęczenie (2 ścianki): nadzieja spada o 1.
    .exposed = Ujawnienie (1 ścianka): nadzieja spada o 1, chyba że Frodo jest w przystani.
    .recall = Przywołanie (1 ścianka): jeden Nazgûl z krainy Froda, jeśli tam jest, wraca do Mordoru.
rule-battle = Bitwa
    .dice = Bitwa wymaga obu stron. Gdy zaczyna ją cień, każdy jego oddział na polu daje kość, najwyżej { $battle_dice }, a Oko zostaje na miejscu.
    .rout = Triumf (2 ścianki): ginie 1 oddział cienia.
    .exchange = Cios za cios (2 ścianki): ginie po 1 oddziale z każdej strony.
    .overrun = Osłabienie (1 ścianka): poza przystanią ginie 1 oddział sojuszniczy.
    .nazgul = Nazgûl (1 ścianka): jeśli w krainie jest Nazgûl, giną 2 oddziały sojusznicze.
    .losses = Kości działają jednocześnie, nawet gdy Waleczność usunęła już ostatniego wroga. Nadmiar strat przepada, a poległych sojuszników wskazuje aktywny gracz. Na polu mogą zostać obie strony; przystań bez obrońców upada.
rule-roll = Zmiana wyniku rzutu
    .reroll = Po rzucie w poszukiwaniu lub bitwie każdy gracz z bohaterem na tym polu może dowolnie często wydać 1 symbol Odporności i przerzucić jedną kość.
    .valor = W bitwie może też dowolnie często wydać 1 symbol Waleczności i usunąć oddział cienia.
rule-ordeal = Próba
    .dice = Starcie z Balrogiem lub Szelobą to rzut { $dice } kośćmi bitwy, ale nie bitwa: Odporność nie daje przerzutów. Triumf nic nie kosztuje, Osłabienie { $overrun } punkt nadziei, Cios za cios { $exchange }, a Nazgûl { $nazgul }.
    .relief = Gracz wykonujący akcję może zgodnie z kartą płacić za anulowanie kości lub ocalenie nadziei. Jeśli zostanie choć 1 punkt, zadanie jest wypełnione.

## The shadow

rule-skies_darken = Mroczne niebo
    .threat = Najpierw znacznik zagrożenia idzie o pole dalej. Kolejne pola oznaczają tyle kart cienia na turę: { $rates }.
    .eye = Potem, jeśli Oko jest w krainie Froda, tracicie { COUNT("hope", $seen) }. Jeśli nie, trafia do niej.
    .troops = Następnie na polu z karty stają { COUNT("shadow", $darkening) }; jeśli są tam sojusznicy, dochodzi do bitwy.
    .shuffle = Na koniec odrzucone karty cienia wracają potasowane na wierzch talii.
    .rate = Liczba na polu znacznika to poziom zagrożenia. Nigdy nie spada.
rule-shadow_card = Karty cienia
    .halves = Odkryj wierzchnią kartę. O tym, która połowa działa, decyduje rewers karty leżącej teraz na wierzchu: czerwona chorągiew to marsz, czarny sztandar to posiłki. Karta specjalna robi to, co ma w treści.
    .count = Po dobraniu kart gry rozpatrz po kolei tyle kart cienia, ile wynosi poziom zagrożenia. To cała tura cienia.
    .discard = Karty cienia z danej tury odrzuca się dopiero po rozpatrzeniu wszystkich.
    .ruling = Gdy talia jest pusta, a potrzeba karty lub rewersu, tworzy się ją z potasowanych odrzuconych kart.
rule-advance = Marsz
    .march = Każdy oddział cienia na szlaku bitewnym z karty idzie o pole dalej, nawet jeśli stał z sojusznikami. Te na końcu szlaku zostają.
    .battles = Potem, od końca szlaku do początku, toczy się bitwa na każdym polu z obiema stronami, także tam, dokąd nikt nie przybył. Niebroniona przystań upada po pierwszej z tych bitew, a bez bitew od razu.
rule-reinforce = Posiłki
    .troop = Na pierwszym polu szlaku staje oddział cienia, chyba że to przystań. Jeśli są tam obie strony, toczy się bitwa. Potem zawsze wykonuje się rozkaz z karty.
rule-orders = Rozkazy Saurona
    .eye = Oko Saurona: trafia do krainy Froda. Jeśli już tam jest, następuje poszukiwanie.
    .hunt = Pościg: najbliższy Nazgûl spoza krainy Froda zbliża się do niego o jedną krainę, a po nim najbliższy z pozostałych.
    .deploy = Wystawienie: { $deployed } razy jeden Nazgûl leci do krainy z Okiem. Rusza z Mordoru, a gdy nie ma tam żadnego lub jest tam Oko, z tej z pozostałych krain, która ma ich akurat najwięcej.

## The quest

rule-objective = Zadania
    .completing = Zadanie zostaje wypełnione raz na zawsze, gdy po akcji, zdolności, karcie lub bitwie jego warunek jest spełniony. Wtedy, jeszcze przed resztą karty cienia, rozpatruje się nagrodę; żetony dostaje aktywny gracz, o ile karta nie mówi inaczej.
    .order = Zadania są wspólne dla całej drużyny i można je wypełniać w dowolnej kolejności, byle „Zniszcz Jedyny Pierścień” na końcu.
    .held = Oddziały z jego karty wracają do zasobów dopiero po wypełnieniu, przed nagrodą. To, na co zadanie pozwala, kończy się wraz z nim. Oddziały z nagrody lub z jazdy Aragorna nie wszczynają bitwy.
    .ruling = Zadania sprawdza się po upadku przystani, o ile karta nie mówi inaczej. Spełnione jednocześnie wypełnia się wszystkie przed pierwszą nagrodą.
rule-outpost = Przyczółki
    .capture = Dwa zadania pozwalają zdobyć Dunland lub Osgiliath, choć nie są twierdzami. Działa zwykła zasada, z nadzieją i Okiem włącznie. Gdy taka przystań upadnie, tracicie { COUNT("hope", $fallen) } i znów jest zwykłym polem.
    .ruling = Dopóki Dunland jest przystanią, nie trafiają tam posiłki.

## This edition

rule-edition = Obsługa tego wydania
    .learning = „Naucz się grać” na stronie głównej uczy gry w krótkich lekcjach. Podczas gry podpowiedź radzi, co zrobić, a prognoza pokazuje, co może zaraz zrobić cień.
    .undo = Ruchy można cofać, ale nie dalej niż do ostatniego rzutu lub odkrytej karty.
    .saving = Każdy ruch jest zapisywany, więc grę można przerwać i wrócić do niej później.
    .company = Kilka osób może grać przy jednym ekranie albo przez sieć, z linku z zaproszeniem, a miejsce gracza może zająć komputer.
rule-disputed = Fakty sporne
    .sources = Autorem gry jest Matt Leacock, a wydawcą Z-Man Games; to wydanie jest nieoficjalne. Instrukcja nie zawiera kart, więc ich działanie ustalono, porównując publiczne spisy i idąc za większością. Jeśli wasze karty mówią co innego, rację mają one.
    .backs = Rewersy kart cienia: dwa spisy się różnią. U nas jest ich po połowie, według wzoru, który jeden ze spisów zachowuje na 44 z 48 kart.
    .shelob = Co anuluje kości i ocala nadzieję w Jaskini Szeloby: u nas Waleczność i Przyjaźń, w jednym ze źródeł Odporność i Waleczność.
    .ride = Czy jazda Aragorna jest wolna od kosztu: jedno źródło tak podaje, dwa milczą. U nas jest.
    .events = Czy Gwaihir może zebrać oddziały z kilku pól i czy przy karcie „Rohan użycza koni” bohater może zostać na miejscu. U nas Gwaihir może, a konno jadą wszyscy z danego pola.

## Looking things up in the terminal

terminal-other-answers = Zobacz też
