## Why a step is made. "Zamiast" is what the turn would come to without it

reason-ring =
    { $count ->
        [100] Wygrywa grę: ostatnie poszukiwanie nie zdoła odebrać całej nadziei.
       *[other] Wygrywa grę, jeśli nadzieja przetrwa ostatnie poszukiwanie: { $count }%, zanim zapłacisz za zmianę kości.
    }
reason-ordeal = Wypełnia „{ $title }”, jeśli starczy nadziei: kości zabiorą jej średnio { $count }, zanim zapłacisz za ich zmianę.
reason-completes =
    Wypełnia „{ $title }”: { $count ->
        [0] teraz wolno już zniszczyć Pierścień
        [one] jeszcze jedno zadanie i wolno będzie zniszczyć Pierścień
        [few] jeszcze { $count } zadania i wolno będzie zniszczyć Pierścień
       *[many] jeszcze { $count } zadań i wolno będzie zniszczyć Pierścień
    }.
reason-captures = Przystań { AT($subject) } daje nadzieję, a karty cienia nie dodadzą tam już oddziałów.
reason-hope = Nadzieja wynosi { $count } zamiast { $was }; każdy brakujący punkt to kość więcej na Górze Przeznaczenia.
reason-part = Liczy się do zadania „{ $title }” ({ $part }).
reason-feat = Ta bitwa może się liczyć do zadania „{ $title }” ({ $part }).
reason-nears = Przygotowuje zadanie „{ $title }” (na razie: { $part }).
reason-approaches =
    Do zadania „{ $title }”: { NAME($who) } { AGREE($who, "kończy", "kończą") } { $count ->
        [0] { AT($place) }
       *[other] { reason-steps } od { GEN($place) }
    }{ $foes ->
        [0] {""}
       *[other] , mając przed sobą { COUNT("shadow", $foes) }
    }.
reason-steps =
    { $count ->
        [one] o pole
        [few] o { $count } pola
       *[many] o { $count } pól
    }
reason-steps-away =
    { $count ->
        [0] na miejscu
       *[other] { reason-steps } stamtąd
    }
reason-clears = Zadanie „{ $title }” wymaga wyparcia cienia { FROM($place) }.
reason-levies =
    Zadanie „{ $title }” wymaga oddziałów { AT($place) }{ $count ->
        [0] {""}
       *[other] , gdzie trzeba pokonać { COUNT("shadow", $count) }
    }.
reason-price = { NAME($who) } { AGREE($who, "ma", "mają") } wtedy { COUNT($symbol, $count) }, a zadanie „{ $title }” wymaga { $need }.
reason-resistance = Frodo ma wtedy { $count } z { $need } symboli Odporności potrzebnych do zniszczenia Pierścienia.
reason-meeting = Frodo ma { $held } z { $need } symboli Odporności. Kartę { NAME($card) } można przekazać jego graczowi { AT($subject) }, a { NAME($who) } { AGREE($who, "kończy", "kończą") } { reason-steps-away }.
reason-courier = { NAME($subject) } szybciej { AGREE($subject, "zaniesie", "zaniosą") } tę Odporność Frodowi, który ma dopiero { $count } z { $need } potrzebnych.
reason-unloads = Ratuje kartę przed odrzuceniem: dający dobrałby 2 karty do { $count }, a limit to { $limit }.
reason-road =
    { $count ->
        [0] Frodo dociera na Górę Przeznaczenia.
        [one] Frodo ma do Góry Przeznaczenia jedno pole zamiast { $was }.
        [few] Frodo ma do Góry Przeznaczenia { $count } pola zamiast { $was }.
       *[many] Frodo ma do Góry Przeznaczenia { $count } pól zamiast { $was }.
    }
reason-porter =
    Kto jest z Frodem, może go prowadzić w swojej turze: { NAME($subject) } { AGREE($subject, "kończy", "kończą") } { $count ->
        [0] przy nim
       *[other] { reason-steps } od niego
    }.
reason-gathers =
    { NAME($who) } { AGREE($who, "ma", "mają") } wtedy { COUNT($subject, $count) }: { $use ->
        [legolas] każdy to strzał Legolasa w oddział cienia lub Nazgûla
        [frodo_sam] każdy oszczędza Frodowi poszukiwania, a szlaki na jego drodze kosztują { $tolls }
        [merry_pippin] każdy opłaca wezwanie sojuszników albo odciąga od Froda 2 Nazgûle
        [stealth] każdy ukrywa prowadzonego Froda albo opłaca szlak
        [friendship] każdy opłaca wezwanie sojuszników, a u gracza Froda znosi też stratę nadziei w poszukiwaniu
        [valor] każdy usuwa w bitwie oddział cienia, a za 3 zdobywa się twierdzę
       *[resistance] każdy pozwala przerzucić kość, a Pierścień wymaga { $need }
    }.
reason-banks =
    { $tight ->
        [1] Ratuje kartę przed odrzuceniem: 2 nowe przy { $count } na ręce przekroczyłyby limit { $limit }, a żetony się nie liczą.
       *[0] Żeton { GEN($subject) } płaci jak karta, ale nie liczy się do limitu { $limit } kart na ręce.
    }
reason-support = W regionie z karty Frodo dostaje za przygotowanie także darmowy żeton Przyjaźni.
reason-foresees = Pozwala ułożyć 4 następne karty: Odporność dla gracza Froda, mroczne niebo na końcu.
reason-draws_event = Zamienia Ostrożność na wydarzenie, którego zagranie nie kosztuje akcji.
reason-next_deed = Na następną turę: jeśli karty pozwolą, { NAME($who) } { AGREE($who, "ma", "mają") } wtedy { AT($subject) } do dyspozycji: { NAME($deed) }.
reason-next_completes = Na następną turę: jeśli karty pozwolą, { NAME($who) } { AGREE($who, "może", "mogą") } wtedy wypełnić zadanie „{ $title }”.
reason-next_leads =
    Na następną turę: jeśli karty pozwolą, { NAME($who) } { AGREE($who, "poprowadzi", "poprowadzą") } { FROM($subject) } { $count ->
        [one] oddział
        [few] { $count } oddziały
       *[many] { $count } oddziałów
    }.
reason-recruits =
    { NAME($who) } { AGREE($who, "może", "mogą") } odtąd wzywać sojuszników { AT($subject) }, { $count ->
        [0] nie płacąc Przyjaźnią
       *[other] za każdym razem płacąc Przyjaźnią
    }.

## Dangers met

reason-guards =
    { $troops ->
        [0] Bez pomocy
        [one] Z jednym obrońcą i bez dalszej pomocy
       *[other] Z { $troops } obrońcami i bez dalszej pomocy
    } przystań { AT($subject) } w ciągu { $turns } tur { $count ->
        [0] prawie nigdy nie upada, a inaczej w ok. { $was } na 10 gier
       *[other] upada w ok. { $count } na 10 gier zamiast w { $was }
    }.
reason-keeps = Utrzymuje przystań { AT($subject) }, której upadek kosztuje { $count } punkty nadziei.
reason-survives = Gra toczy się dalej, zamiast od razu skończyć się klęską.
reason-shields =
    { $count ->
        [0] Te oddziały cienia są już w przystani { AT($subject) }
       *[other] Oddziały cienia { AT($place) } stoją na szlaku bitewnym { reason-steps } od przystani { AT($subject) }
    }, która { $troops ->
        [0] nie ma obrońców
        [one] ma jednego obrońcę
       *[other] ma { $troops } obrońców
    }.
reason-faces =
    Najwyżej { $steps } marsze dzielą { COUNT("shadow", $foes) } od { GEN($subject) }; waszych będzie tam { $count } zamiast { $was }.
reason-relieves = Bez pomocy przystań { AT($subject) } w ciągu { $turns } tur upada w ok. { $falls } na 10 gier: { NAME($who) } { AGREE($who, "kończy", "kończą") } { reason-steps-away }, by jej pomóc.
reason-battle =
    { $foes ->
        [one] { $clears ->
            [10] Oddział cienia na pewno ginie
           *[other] Oddział cienia ginie w { $clears } na 10 bitew
        }, a wy tracicie średnio { $lost }
       *[other] Cień traci średnio { $count } z { $foes } oddziałów, a wy { $lost }{ $clears ->
            [0] {""}
            [10] ; pole na pewno zostanie oczyszczone
           *[other] ; pole udaje się oczyścić w { $clears } na 10 bitew
        }
    }.
reason-thins = Zasoby cienia rosną do { $count } zamiast { $was }: gdy się skończą, każdy nowy oddział cienia kosztuje nadzieję.
reason-supply = Polegli wracają do zasobów cienia (teraz { $count }); gdy te się skończą, każdy nowy oddział kosztuje nadzieję.
reason-sortie = By później zaatakować { COUNT("shadow", $foes) } { AT($subject) }: { NAME($who) } { AGREE($who, "kończy", "kończą") } { reason-steps-away } (waszych oddziałów: { $troops }).
reason-musters = Waszych oddziałów { AT($subject) } jest { $count } zamiast { $was }: do 3 rzuca kośćmi w ataku, reszta przyjmuje straty.
reason-eye_off =
    { $drawn ->
        [1] Odciąga Oko od Froda { TO($subject) }
       *[0] Frodo zostawia Oko { AT($subject) }
    }: pod jego spojrzeniem mroczne niebo kosztuje { $count } punkty nadziei.
reason-shelter = Frodo kończy w przystani, { AT($subject) }, gdzie Ujawnienie na kościach nic nie kosztuje.
reason-search-dice =
    { $count ->
        [one] 1 kość
       *[other] { $count } kości
    }
reason-dice = Poszukiwania Froda w tej turze to { reason-search-dice } zamiast { $was }.
reason-nazgul_off = Nazgûli { AT($subject) } jest o { $gone } mniej, więc poszukiwanie Froda to { reason-search-dice } zamiast { $was }.
reason-hunt = Poszukiwanie Froda { AT($subject) } to { reason-search-dice } zamiast { $was }.
reason-last_throw = W Mordorze jest mniej Nazgûli, więc ostatnie poszukiwanie to { reason-search-dice } zamiast { $was }.
reason-sneaks = Ostrożność oszczędza poszukiwania: { reason-search-dice }.

## Steps that serve another

reason-bound_for = W drodze { TO($subject) }.
reason-fetches =
    By zabrać { $count ->
        [one] oddział
        [few] { $count } oddziały
       *[many] { $count } oddziałów
    } { FROM($subject) }.
reason-posts =
    By po drodze zostawić { $count ->
        [one] oddział
        [few] { $count } oddziały
       *[many] { $count } oddziałów
    } { AT($subject) }.
reason-joins = By zabrać { ACC($who) } { FROM($subject) }: podróżujący prowadzi innych za darmo.
reason-escorts = By po drodze odprowadzić { ACC($who) } { TO($subject) }, bez osobnej akcji.
reason-recycles = Krok { $count } odzyska odrzuconą kartę, więc będzie i żeton, i karta.
reason-troops_for = W bitwie z kroku { $count } każdy oddział to kość, najwyżej 3.
reason-there_for = Aby w kroku { $count } być { AT($subject) }.
reason-pays_for = Ta { NAME($subject) } opłaci krok { $count }.
reason-needed_for = Bez tego krok { $count } nie wypełniłby zadania „{ $title }”.
reason-to_prepare = By w kroku { $count } zamienić tę kartę na żeton.
reason-time_for = Bez dodatkowych akcji tura skończyłaby się przed krokiem { $count }.
reason-allows = Bez tego krok { $count } jest niedozwolony.
reason-later = Jeśli dopisze szczęście, następny krok w tej turze to: { NAME($subject) }.

## At a roll, and where there is little to say

reason-alters_hope = Średnia strata nadziei wyniesie wtedy { $count } zamiast { $was }.
reason-alters_battle = Cień straci wtedy średnio { $count }, a wy { $lost }, zamiast { $was } i { $lost_was }.
reason-accepts =
    { $subject ->
        [battle] Przy tych kościach cień traci { $slain }, a wy { $lost }; komputer nie płaciłby za zmianę.
       *[other] { $count ->
            [0] Przy tych kościach nie tracicie nadziei.
           *[other] Strata nadziei wynosi { $count }; komputer nie płaciłby za zmianę.
        }
    }
reason-spare = Od tego kroku niewiele zależy: użyj go inaczej, jeśli widzisz potrzebę.
reason-rated = Żadna korzyść się nie wyróżnia, ale komputer ocenia szansę na wygraną na { $count }% zamiast { $was }%.
reason-least_harm = Trzeba coś wybrać, ale niewiele od tego zależy.
reason-nothing_left = Komputer nie widzi pożytku z pozostałych akcji.

## The turns to come

reason-aim =
    Celem jest „{ $title }”: { $tasks }{ $count ->
        [0] {""}
       *[other] ; dalsze warunki: { $count }
    }.
reason-task = na razie { $part }
    .haven =
        { $foes ->
            [0] zdobyć { ACC($area) }
           *[other] pokonać { COUNT("shadow", $foes) } { AT($area) } i zdobyć to pole
        }
    .troops = zebrać { COUNT($subject, $need) } { AT($area) } (na razie { $have })
    .occupied = postawić oddział { AT($places) }
    .occupied-by = postawić { COUNT($subject) } { AT($places) }
    .pledged = złożyć przysięgi (jeszcze { $count }), każdą w przystani innej armii, za kartę Przyjaźni tego regionu
    .no_shadow = pokonać { COUNT("shadow", $foes) } { AT($places) }
    .clear = usunąć oddziały i twierdze cienia { FROM($places) }
    .present = doprowadzić { ACC($subject) } { TO($area) }
    .gathered =
        sprowadzić { $count ->
            [one] jeszcze jednego bohatera
           *[other] { $count } bohaterów
        } { TO($area) }
    .symbols = zebrać u jednego gracza jeszcze { COUNT($subject, $count) }
reason-aim_ready = Celem jest „{ $title }”: została już tylko akcja { AT($place) }.
reason-aim_ring =
    Został tylko Pierścień: Frodo ma { $held } z { $need } symboli Odporności i { $count ->
        [0] stoi na Górze Przeznaczenia
       *[other] jest { reason-steps } od celu
    }.
reason-doom = Jeśli nikt nic więcej nie zrobi, karty tej tury przyniosą porażkę w ok. { $count } na 10 gier.
reason-leaves = Uwaga na przystań { AT($subject) }: bez pomocy w ciągu { $turns } tur upada w ok. { $count } na 10 gier.
reason-watched = Oko zostaje na Frodzie, więc mroczne niebo kosztowałoby { $count } punkty nadziei.

## What a turn overlooks

reason-idle = Robi użytek z akcji, które w twojej turze przepadają ({ $count }).
reason-rash = Unika bitwy { AT($subject) }, w której cień traci średnio { $count } z { $foes }, a wy { $lost }.
reason-diffuse = Nic się nie wyróżnia: jest trochę lepsza pod kilkoma względami.
