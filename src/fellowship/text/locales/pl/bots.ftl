## Why a step is made. "Zamiast" is what the turn would come to without it

reason-ring =
    { $dice ->
        [0] Niszczy Pierścień, i to bez rzutu.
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
reason-part = Do zadania „{ $title }”. { $part }.
reason-feat = Ta bitwa może się liczyć do zadania „{ $title }”. { $part }.
reason-nears = Przygotowuje zadanie „{ $title }”. Do spełnienia: { $part }.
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
reason-meeting = Frodo ma { $held } z { $need } symboli Odporności, a kolejny można przekazać jego graczowi { AT($subject) }: { NAME($who) } { AGREE($who, "kończy", "kończą") } { reason-steps-away }.
reason-courier = { NAME($subject) } szybciej { AGREE($subject, "zaniesie", "zaniosą") } ją graczowi Froda, który ma { $count } z { $need } symboli Odporności.
reason-unloads = Dający ma kart { $count }, więc po dobraniu przekroczyłby limit { $limit }.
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
        [friendship] każdy opłaca wezwanie sojuszników
        [valor] każdy usuwa w bitwie oddział cienia, a za 3 zdobywa się twierdzę
       *[resistance] każdy pozwala przerzucić kość, a Pierścień wymaga { $need }
    }.
reason-banks =
    { $tight ->
        [1] Przy { $count } kartach dobranie przekroczyłoby limit { $limit }; { NAME($subject) } jako żeton nie przepadnie.
       *[0] { NAME($subject) } jako żeton nie liczy się do limitu { $limit } kart na ręce.
    }
reason-foresees = Pozwala ułożyć 4 następne karty: Odporność dla gracza Froda, mroczne niebo na końcu.
reason-draws_event = Zamienia Ostrożność na wydarzenie, którego zagranie nie kosztuje akcji.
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
        [0] prawie nigdy nie upada, zamiast w ok. { $was } na 10 gier
       *[other] upada w ok. { $count } na 10 gier zamiast w { $was }
    }.
reason-relieves = Bez pomocy przystań { AT($subject) } w ciągu { $turns } tur upada w ok. { $falls } na 10 gier: { NAME($who) } { AGREE($who, "kończy", "kończą") } { reason-steps-away }.
reason-battle =
    Cień traci średnio { $count } z { $foes }, a wy { $lost }{ $clears ->
        [0] {""}
        [10] ; pole na pewno zostanie oczyszczone
       *[other] ; pole udaje się oczyścić w { $clears } na 10 bitew
    }.
reason-thins = W zasobach cienia jest { $count } zamiast { $was }; gdy się skończą, każdy nowy oddział kosztuje nadzieję.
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
reason-dice = Poszukiwania Froda po drodze to { reason-search-dice } zamiast { $was }.
reason-nazgul_off = Nazgûli { AT($subject) } jest o { $gone } mniej, więc poszukiwanie Froda to { reason-search-dice } zamiast { $was }.
reason-hunt = Poszukiwanie Froda { AT($subject) } to { reason-search-dice } zamiast { $was }.
reason-last_throw = W Mordorze jest mniej Nazgûli, więc ostatnie poszukiwanie to { reason-search-dice } zamiast { $was }.
reason-sneaks = Ostrożność oszczędza poszukiwania: { reason-search-dice }.

## Steps that serve another

reason-bound_for = W drodze { TO($subject) }.
reason-fetches =
    Po { $count ->
        [one] oddział
        [few] { $count } oddziały
       *[many] { $count } oddziałów
    } { AT($subject) }, w drodze { TO($goal) }.
reason-troops_for = W bitwie z kroku { $count } każdy oddział to kość, najwyżej 3.
reason-there_for = Aby w kroku { $count } być { AT($subject) }.
reason-pays_for = Ta { NAME($subject) } opłaci krok { $count }.
reason-time_for = Bez dodatkowych akcji tura skończyłaby się przed krokiem { $count }.
reason-allows = Bez tego krok { $count } jest niedozwolony.
reason-later = Jeśli dopisze szczęście, pozwoli w tej turze na więcej: { NAME($subject) }.

## At a roll, and where there is little to say

reason-alters_hope = Średnia strata nadziei wyniesie wtedy { $count } zamiast { $was }.
reason-alters_battle = Cień straci wtedy średnio { $count }, a wy { $lost }, zamiast { $was } i { $lost_was }.
reason-accepts =
    Przy tych kościach { $subject ->
        [battle] cień traci { $slain }, a wy { $lost }
       *[other] strata nadziei wynosi { $count }
    }; zmiana nie jest warta swojej ceny.
reason-spare = Od tego kroku niewiele zależy: planista woli go tylko nieznacznie.
reason-least_harm = Z dostępnych wyborów ten planista ocenia najwyżej.
reason-nothing_left = Żadna z pozostałych akcji by nie pomogła.

## The turns to come

reason-aim = Dalej: „{ $title }”. Do spełnienia: { $part }.
reason-aim_ready = Dalej: „{ $title }”. Wszystko, czego wymaga, jest już gotowe.
reason-aim_ring =
    Został tylko Pierścień: Frodo ma { $held } z { $need } symboli Odporności i { $count ->
        [0] stoi na Górze Przeznaczenia
       *[other] jest { reason-steps } od celu
    }.
reason-leaves = Uwaga na przystań { AT($subject) }: bez pomocy w ciągu { $turns } tur upada w ok. { $count } na 10 gier.
reason-watched = Oko zostaje na Frodzie, więc mroczne niebo kosztowałoby { $count } punkty nadziei.
reason-loses = Ta tura przegrywa grę, a tamta nie.
