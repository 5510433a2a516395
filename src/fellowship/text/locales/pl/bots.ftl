## The reasons for a plan: progress made

reason-ring = Wrzuca Pierścień w ogień.
reason-completes = Wypełnia zadanie: { NAME($subject) }.
reason-nears =
    { NAME($subject) }: bliżej o mniej więcej { $count ->
        [one] jedną akcję
        [few] { $count } akcje
       *[many] { $count } akcji
    }.
reason-captures = Tworzy bezpieczną przystań { AT($subject) }.
reason-road =
    Zbliża Froda do Góry Przeznaczenia o { $count ->
        [one] jedno pole
        [few] { $count } pola
       *[many] { $count } pól
    }.
reason-resistance = Frodo ma teraz { $count } z 5 symboli { GEN("resistance") } potrzebnych do zniszczenia Pierścienia.
reason-gathers =
    Odkłada { $count ->
        [one] żeton
        [few] { $count } żetony
       *[many] { $count } żetonów
    } { GEN($subject) }.
reason-hope =
    Przywraca { $count ->
        [one] punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    } nadziei.

## Dangers met

reason-guards = Oddala zagrożenie od przystani { AT($subject) }.
reason-thins =
    Zapewne usunie { $count ->
        [one] oddział
        [few] { $count } oddziały
       *[many] { $count } oddziałów
    } cienia.
reason-musters =
    Wystawia { $count ->
        [one] nowy oddział
        [few] { $count } nowe oddziały
       *[many] { $count } nowych oddziałów
    }.
reason-eye_off = Usuwa Froda sprzed Oka.
reason-nazgul_off = Zmniejsza o { $count } liczbę Nazgûli w krainie Froda.

## Risks taken

reason-search = Ryzykuje poszukiwanie { AT($subject) }; średnia strata nadziei: { $hope }.
reason-ordeal = Podejmuje próbę { AT($subject) }; średnia strata nadziei: { $hope }.
reason-battle = Ryzykuje bitwę { AT($subject) }.
reason-leaves = Przystań { AT($subject) } może upaść w tej turze: około { $percent }%.
reason-watched = Zostawia Froda pod spojrzeniem Oka.
