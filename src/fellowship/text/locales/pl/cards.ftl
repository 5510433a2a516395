## What the cards have in common

card-heading =
    .start = Początek
    .setup = Przygotowanie
    .goal = Warunek
    .rule = Do czasu wypełnienia
    .reward = Nagroda
card-timing =
    .any = W dowolnej chwili
    .rolls = W dowolnej chwili, także podczas rzutu
    .actions = W fazie akcji
card-region = Wydaj ją gdziekolwiek jako symbol { GEN($symbol) }, zamień na żeton w ramach przygotowań albo przekaż więzią drużyny { AT($region) }.

## Characters: an attribute for each ability, in the card's order

card-frodo_sam =
    .elronds_support = Raz na turę: gdy czyni przygotowania w przystani w krainie z odrzucanej karty, weź też żeton Przyjaźni.
    .sams_aid = Po rzucie na poszukiwanie wydaj { COUNT($cost) }, by anulować Zmęczenie lub Ujawnienie. Możesz to powtarzać.
    .put_on_the_ring = Przed poszukiwaniem możesz stracić { COUNT("hope", $ring_hope) } i przenieść Oko do jego krainy: oddziały cienia nie dodają wtedy kości.
card-merry_pippin =
    .loyal_friend = Akcja, raz na turę: weź żeton Przyjaźni.
    .distract = W dowolnej chwili, jeśli w ich krainie są mniej niż { $crowd } Nazgûle: wydaj { COUNT($cost) }, by ściągnąć tam skądkolwiek najwyżej { $lured } Nazgûle.
    .give_us_a_song = Akcja, na polu z Frodem: wydaj { COUNT($cost) }, by zyskać { COUNT("hope", $song_hope) }.
card-aragorn =
    .ranger_of_the_north = Przy poszukiwaniu na jego polu możesz za darmo przerzucić jedną kość.
    .captain_of_the_west = W bitwie na jego polu każdy Triumf usuwa { COUNT("shadow", $routed) }.
    .anduril = Akcja, raz na turę, jeśli wypełniono jakieś zadanie: usuń oddział cienia z jego pola.
card-arwen =
    .evenstar = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .send_aid = Gdy czyni przygotowania, możesz przenieść oddział elfów z jej pola do dowolnego bohatera w krainie z odrzuconej karty.
    .give_counsel = Raz na turę, w przystani: jej więź drużyny może objąć kartę dowolnej krainy. W grze jednoosobowej dotyczy to jej przygotowań.
card-boromir =
    .heir_to_the_steward = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .hero_of_gondor = Zdobycie twierdzy kosztuje go o 1 symbol Waleczności mniej.
    .tempted_by_power = W więzi drużyny z jego udziałem nie można przekazać karty Odporności.
card-eomer =
    .rider_of_rohan = Raz na turę, podczas jego akcji: jedna podróż nie zużywa akcji.
    .marshal_of_the_mark = W bitwie na jego polu z udziałem Rohirrimów kości usuwają o 1 oddział sojuszniczy mniej.
card-eowyn =
    .shield_maiden_of_rohan = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .no_living_man_am_i = W bitwie na jej polu wynik Nazgûl nie zabiera oddziałów, lecz usuwa z gry Nazgûla z jej krainy.
card-faramir =
    .ambush = Po podróży z oddziałem może od razu zaatakować, nie zużywając akcji. W tej bitwie wydaj { COUNT($cost) }, by zmienić wynik kości na Triumf. Możesz to powtarzać.
    .stealthy = Szlak z kosztem jest dla niego o 1 symbol tańszy. Ukrycie Froda kosztuje tyle co zwykle.
    .wisdom_of_the_eldar = Akcja, raz na turę, w przystani: weź ze stosu odrzuconych kartę Odporności tej krainy.
card-galadriel =
    .lady_of_light = W dowolnej chwili, w przystani: wydaj { COUNT($cost) }, by dobrać losowe zdarzenie spośród niewłączonych do gry.
    .mirror_of_galadriel = Akcja: odkryj { $mirrored } wierzchnie karty gry i odłóż je w dowolnej kolejności.
    .nenya = W bitwie na jej polu z udziałem elfów możesz za darmo przerzucić jedną kość.
card-gandalf =
    .mithrandir = Jednym wezwaniem sojuszników umieszcza do { $musters_up_to } oddziałów.
    .shadowfax = Podróżując samotnie, może jedną akcją przebyć dwa pola, omijając szlaki z kosztem.
    .light_and_flame = W bitwie na jego polu wydaj { COUNT($cost) }, by ustawić kość na dowolnej ściance. Możesz to powtarzać.
card-gimli =
    .son_of_gloin = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .dwarven_craft = Akcja, raz na turę: weź żeton Waleczności.
card-gollum =
    .outcast = Nie może wzywać sojuszników, atakować, zdobywać twierdz ani zabierać oddziałów w podróż.
    .they_tricks_us = Tracicie { COUNT("hope", $tricked_hope) }, ilekroć on, Frodo lub oddziały sojusznicze trafią na pole, na którym są wtedy wszyscy naraz.
    .guide = Poszukiwanie na jego polu ma o { $dice_spared } kości mniej.
    .slinker = Akcja, raz na turę: weź ze stosu odrzuconych dowolną kartę Ostrożności.
    .cunning = Może czynić przygotowania poza przystanią. Przy każdych możesz przesunąć oddział cienia z jego pola na sąsiednie, bez bitwy.
card-legolas =
    .walk_silently = Akcja, raz na turę: weź żeton Ostrożności.
    .sure_shot = W dowolnej chwili: wydaj { COUNT($cost) }, by usunąć oddział cienia z jego lub sąsiedniego pola albo odesłać Nazgûla z jego krainy do Mordoru.
    .keen_sight = Raz na turę: gdy czyni przygotowania, możesz podejrzeć wierzchnią kartę cienia.

## Events

card-conflicting_orders = Przesuń wszystkie oddziały cienia z jednego pola na sąsiednie, dzieląc je dowolnie. Nie ma bitew, ale przystanie mogą upaść.
card-council_of_elrond = Przenieś dowolnych bohaterów do Rivendell, bez oddziałów i bez poszukiwania. Potem jeden z obecnych tam graczy może dać drugiemu żeton. W grze jednoosobowej zamiast tego zamień kartę krainy na żeton.
card-eagles = Przenieś jednego bohatera na dowolne pole. Jeśli to Frodo, do jego nowej krainy trafia Oko i { $pursuers } najbliższych Nazgûli, a potem następuje poszukiwanie.
card-elronds_foresight = Aktywny gracz odkrywa { $revealed } wierzchnie karty gry, może zatrzymać jedną (nie mroczne niebo), a resztę odkłada w dowolnej kolejności.
card-elven_cloaks = Jeden bohater podróżuje samotnie najwyżej { $travels } razy, bez poszukiwania.
card-entmoot = Umieść w Lesie Fangorn do { $added } oddziałów elfów. Jeśli przybył choć jeden, mogą potem przejść z dowolnymi obecnymi tam bohaterami na sąsiednie pole, bez kosztu, poszukiwania i bitwy.
card-gifts_from_the_elves = Wybrany gracz bierze żeton dowolnego symbolu.
card-gwaihir = Przesuń na jedno pole co najmniej 1 oddział sojuszniczy z pól sąsiednich, omijając szlaki z kosztem. Możesz potem wydać tam bitwę, co przyciąga Oko.
card-lembas = Jeden z bohaterów aktywnego gracza zyskuje { $extra_actions } dodatkowe akcje.
card-orc_infighting = Usuń z jednego pola do { $removed } oddziałów cienia.
card-palantir = Przenieś Oko do krainy dowolnego bohatera, a potem ściągnij tam { $summoned } dowolne Nazgûle z innych krain.
card-red_arrow = Przenieś do { $moved } oddziałów sojuszniczych z jednej przystani do innej. Możesz potem wydać tam bitwę, co przyciąga Oko.
card-rohan_lends_horses = Wszyscy bohaterowie z jednego pola podróżują razem najwyżej { $travels } razy, bez oddziałów i omijając szlaki z kosztem. Z Frodem każdy krok kończy się poszukiwaniem, któremu nie zapobiega Ostrożność.
card-tom_bombadil = Zyskujecie { COUNT("hope", $hope) }. Albo, podczas rzutu, przerzuć naraz do { $rerolled } jego kości.

## The shadow's cards

card-advance = Każdy oddział cienia na trasie ({ NAME($line) }) idzie o 1 pole dalej. Potem bitwy wszędzie, gdzie stoją na niej obie strony.
card-reinforce = Umieść oddział cienia { AT($location) }, chyba że to przystań. Jeśli są tam obie strony, bitwa. Potem poniższy rozkaz.
card-order-eye = Oko przenosi się do krainy Froda. Jeśli już tam jest, następuje poszukiwanie.
card-order-hunt = Dwa najbliższe Nazgûle spoza krainy Froda zbliżają się do niego o 1 krainę.
card-order-deploy = { $count } Nazgûle lecą do krainy z Okiem: z Mordoru, a w razie braku z największej grupy.
card-darkening =
    .threat = Znacznik zagrożenia idzie o 1 pole dalej.
    .eye = Jeśli Oko jest w krainie Froda, tracicie { COUNT("hope", $hope) }. Jeśli nie, trafia do niej.
    .troops = Umieść { COUNT("shadow", $count) } { AT($location) }. Jeśli są tam sojusznicy, bitwa.
    .shuffle = Odrzucone karty cienia wracają potasowane na wierzch talii.
card-drums_of_war = Umieść oddział cienia w każdej twierdzy cienia w Mordorze. Jeśli w zasobach jest ich za mało, wybierz twierdze.
card-wheels_of_saruman = Wybierzcie jedno: usuńcie z planszy { $tribute } oddziały sojusznicze; jeden gracz oddaje łącznie { $tribute } karty lub żetony; albo tracicie { COUNT("hope", $hope) }.

## Objectives. Needs, held and extra troops, and reward tokens and hope are added from the engine

card-needs = W grze { AGREE($character, "bierze", "biorą") } udział { NAME($character) }.
card-held = Połóż na tej karcie { COUNT($troops) } z zasobów.
card-extra-shadow = Dołóż { COUNT("shadow", $count) } { AT($location) }.
card-held-return = Oddziały z tej karty wracają do zasobów.
card-reward-tokens =
    Aktywny gracz bierze { $count ->
        [one] żeton
        [few] { $count } żetony
       *[many] { $count } żetonów
    } { GEN($symbol) }.
card-reward-hope = Zyskujecie { COUNT("hope", $count) }.
card-destroy_the_ring =
    .goal = Po wypełnieniu pozostałych zadań, akcja Froda { AT($location) }: wydaj { COUNT($cost) } i rozpatrz poszukiwanie z dodatkową kością za każdy brakujący punkt nadziei. Nadzieja nie może się wyczerpać.
    .reward = Wygrywacie.
card-blessing_of_the_elves =
    .goal = Akcja { AT($location) }, w obecności innego bohatera: wydaj { COUNT($cost) }.
    .reward = Każdy gracz, który ma bohatera { AT($location) }, bierze żeton Przyjaźni.
card-staff_is_broken =
    .goal = Isengard jest przystanią, a w Rohanie nie ma oddziałów ani twierdz cienia.
card-challenge_sauron =
    .goal = Akcja { AT($location) }, gdy stoją tam co najmniej { COUNT($troops) }.
    .reward = Oko przenosi się do Ithilien, a wszystkie oddziały cienia z Mordoru do Udûn.
card-confront_the_balrog =
    .goal = Akcja Gandalfa { AT($location) }: rzuć { $dice } kośćmi bitwy. Osłabienie kosztuje { $overrun } punkt nadziei, Cios za cios { $exchange }, Nazgûl { $nazgul }. Dowolnie często wydawaj { COUNT($resist_the_balrog) }, by anulować kość, lub { COUNT($defy_the_balrog) }, by ocalić 1 punkt.
    .reward = Gandalf opuszcza planszę. Przy następnej karcie mrocznego nieba wraca w Lórien i zyskujecie { COUNT("hope", $return_hope) }. Odtąd za 1 symbol Waleczności ustawia w bitwie dowolnie wiele kości.
card-oathbreakers =
    .goal = Aragorn odbył jazdę do Erech, a w Gondorze nie ma oddziałów ani twierdz cienia.
    .rule = Jazda, raz w grze: Aragorn podróżuje z Edoras do Erech bez kosztu. Potem dołóż { COUNT("shadow", $corsairs) } w Pelargirze, przenieś tam wszystkie z Umbaru i umieść w Erech do { $added } oddziałów Gondorczyków.
card-subdue_umbar =
    .goal = Umbar jest przystanią. Albo w Haradzie nie ma oddziałów cienia, a na każdym jego polu stoi oddział sojuszniczy.
    .reward = Przenieś dowolne oddziały sojusznicze z Haradu do Pelargiru.
card-ride_with_the_eored =
    .goal = Na tej karcie leżą { COUNT("shadow", $count) }.
    .rule = Gdy atak Éomera z udziałem Rohirrimów usuwa oddziały cienia, możesz położyć jeden na tej karcie: najwyżej po jednym za Rohan i każdą sąsiednią krainę.
    .reward = Wracają one do zasobów.
card-free_theoden =
    .goal = Akcja { AT($location) }, w obecności innego bohatera: wydaj { COUNT($cost) }.
    .reward = Umieść w Edoras do { $added } oddziałów Rohirrimów.
card-frecas_heirs =
    .goal = Dunland jest przystanią i ma co najmniej { COUNT($troops) }.
    .rule = Dunland można zdobyć jak twierdzę, za { COUNT($capture) } albo { COUNT($other_price) }.
    .reward = Możesz umieścić oddział Rohirrimów w Dunlandzie.
card-shieldmaiden =
    .goal = Éowina usunęła z gry { $count } Nazgûle, a w Rohanie nie ma oddziałów ani twierdz cienia.
    .rule = W bitwie na jej polu jej gracz może wydać { COUNT($face_the_nazgul) }, by zmienić wynik kości na Nazgûla.
card-that_makes_six =
    .goal = Na tej karcie leży { COUNT("shadow", $count) }.
    .rule = Każdy oddział cienia usunięty Celnym strzałem może trafić na tę kartę.
    .reward = Wracają one do zasobów.
card-arwens_banner =
    .goal = Akcja Arweny { AT($location) }, gdy jest to przystań z oddziałem każdej z czterech armii: wydaj { COUNT($cost) }.
card-lay_bare_the_pits =
    .goal = Dol Guldur jest przystanią i ma co najmniej { COUNT($troops) }.
    .rule = Galadriela może je zdobyć także za { COUNT($other_price) }.
    .reward = Jeśli jest tam Galadriela, zyskujecie { COUNT("hope", $her_hope) }.
card-light_to_mirkwood =
    .goal = W Mrocznej Puszczy nie ma oddziałów cienia, a na każdym jej polu stoi oddział elfów.
    .reward = Przenieś dowolne oddziały elfów z Mrocznej Puszczy na jedno z jej pól.
card-boromirs_honor =
    .goal = Bitwa usuwa ostatni oddział sojuszniczy z pola, na którym Boromir stoi z innym bohaterem.
    .reward = Usuń stamtąd do { $removed } oddziałów cienia. Boromir odchodzi z gry. Po nagrodzie za następne zadanie jego gracz dostaje losowego nieużywanego bohatera.
card-secure_the_anduin =
    .goal = Osgiliath jest przystanią.
    .rule = Faramir może je zdobyć jak twierdzę, za { COUNT($capture) } albo za { COUNT($other_price) }.
    .reward = Możesz umieścić oddział Gondorczyków w Osgiliath.
card-unseat_denethor =
    .goal = Akcja { AT($location) }, w obecności innego bohatera: wydaj { COUNT($cost) }.
    .reward = Umieść w Minas Tirith do { $added } oddziałów Gondorczyków.
card-infiltrate_morgul =
    .goal = Minas Morgul jest przystanią.
    .rule = Można je zdobyć także za { COUNT($other_price) }.
    .reward = Odkryj { $revealed } wierzchnie karty cienia, usuń z gry dowolne z nich, a resztę odłóż w dowolnej kolejności.
card-avenge_balin =
    .goal = Moria jest przystanią i ma co najmniej { COUNT($troops) }.
    .reward = Przenieś do Morii dowolne oddziały krasnoludów z planszy. Jeśli są tam wtedy co najmniej { $host }, aktywny gracz bierze { COUNT("token", $tokens) } Waleczności.
card-dwarven_lands =
    .goal = W Górach Błękitnych stoją co najmniej { COUNT($troops) } i nie ma oddziałów cienia, a w Dale nie ma oddziałów ani twierdz cienia.
card-rangers_secure_eriador =
    .goal = W Eriadorze nie ma oddziałów ani twierdz cienia, a na każdym jego polu stoi oddział sojuszniczy.
    .reward = Przenieś dowolne oddziały sojusznicze z Eriadoru na Wichrowe Wzgórza lub do Tharbadu, dzieląc je dowolnie.
card-hobbits_pledge =
    .goal = Merry i Pippin ślubowali { $pledges } różnym armiom.
    .rule = Ich akcja w przystani armii, której jeszcze nie ślubowali: odrzuć kartę Przyjaźni tej krainy i połóż na tej karcie żeton Przyjaźni z zasobów.
    .reward = Ich gracz bierze te żetony.
card-shelobs_lair =
    .setup = Poza grą jednoosobową nie trafia do gracza Froda.
    .goal = Akcja Froda { AT($location) }, w obecności Golluma: rzuć { $dice } kośćmi bitwy. Osłabienie kosztuje { $overrun } punkt nadziei, Cios za cios { $exchange }, Nazgûl { $nazgul }, a każda karta i żeton Odporności gracza Golluma jeszcze 1 (w grze jednoosobowej tylko karty). Dowolnie często wydawaj { COUNT($strike_shelob) }, by anulować kość, lub { COUNT($endure_shelob) }, by ocalić 1 punkt.
    .reward = Jeśli nie straciliście nadziei, Frodo zyskuje 1 dodatkową akcję.

## What is said instead in a solo game

card-solo-region = Wydaj ją gdziekolwiek jako symbol { GEN($symbol) } albo zamień na żeton w ramach przygotowań { AT($region) }.
card-solo-arwen =
    .give_counsel = Raz na turę, w przystani: do jej przygotowań może posłużyć karta dowolnej krainy.
card-solo-boromir =
    .tempted_by_power = W grze jednoosobowej nie działa.
card-solo-council_of_elrond = Przenieś dowolnych bohaterów do Rivendell, bez oddziałów i bez poszukiwania. Jeśli masz tam bohatera, możesz potem zamienić kartę krainy na żeton.
card-solo-gifts_from_the_elves = Weź żeton dowolnego symbolu.
card-solo-elronds_foresight = Odkryj { $revealed } wierzchnie karty gry. Możesz zatrzymać jedną (nie mroczne niebo). Resztę odłóż w dowolnej kolejności.
card-solo-lembas = Frodo albo drugi bohater tej tury zyskuje { $extra_actions } dodatkowe akcje.
card-solo-wheels_of_saruman = Wybierz jedno: usuń z planszy { $tribute } oddziały sojusznicze; oddaj łącznie { $tribute } karty lub żetony; albo strać { COUNT("hope", $hope) }.
card-solo-blessing_of_the_elves =
    .reward = Weź żeton Przyjaźni.
card-solo-shelobs_lair =
    .setup = Jest jednym z twoich bohaterów.
    .goal = Akcja Froda { AT($location) }, w obecności Golluma: rzuć { $dice } kośćmi bitwy. Osłabienie kosztuje { $overrun } punkt nadziei, Cios za cios { $exchange }, Nazgûl { $nazgul }, a każda karta Odporności na twojej ręce jeszcze 1. Dowolnie często wydawaj { COUNT($strike_shelob) }, by anulować kość, lub { COUNT($endure_shelob) }, by ocalić 1 punkt.
