## The parts of an objective

part-haven = Bezpieczna przystań { AT($area) }
part-troops = { COUNT($subject, $need) } { AT($area) }: { $have } z { $need }
part-no_shadow =
    { $need ->
        [one] Bez oddziałów cienia { AT($area) }
       *[other] Bez oddziałów cienia { AT($area) }: { $have } z { $need } pól
    }
part-clear = Bez oddziałów i twierdz cienia { AT($area) }: { $have } z { $need } pól
part-occupied = Oddział sojuszniczy na każdym polu { AT($area) }: { $have } z { $need }
part-occupied-by = { COUNT($subject) } na każdym polu { AT($area) }: { $have } z { $need }
part-present = { NAME($subject) } { AT($area) }
part-gathered = Bohaterowie { AT($area) }: { $have } z { $need }
part-symbols = Symbole { GEN($subject) }: { $have } z { $need }
part-others_done = Pozostałe zadania: { $have } z { $need }
part-nazgul_slain = Nazgûle zabite przez Éowinę: { $have } z { $need }
part-shot = Oddziały cienia ustrzelone przez Legolasa: { $have } z { $need }
part-ridden_down = Oddziały cienia rozbite przez Éomera: { $have } z { $need }
part-ride = Aragorn jedzie z Edoras do Erech
part-pledged = Armie, którym ślubowano: { $have } z { $need }
part-last_stand = Ostatni oddział ginie u boku Boromira i jego towarzysza

## Why an action is not open. A key that goes on with an action is used for just that one

obstacle-not_their_turn = Ten bohater nie może teraz wykonywać akcji.
obstacle-shut_out = Drugi bohater już zaczął działać, więc ten skończył swoje akcje w tej turze.
obstacle-no_actions_left = Ten bohater nie ma już akcji w tej turze.
obstacle-used = Użyto już w tej turze.
obstacle-used-ride_to_erech = Tę drogę można przebyć tylko raz w rozgrywce.
obstacle-cost = Za mało symboli, by opłacić koszt.
obstacle-price = Trzeba wydać { COUNT($cost) }.
obstacle-cost-muster = Trzeba wydać 1 symbol Przyjaźni.
obstacle-cost-pledge = Potrzebna jest karta Przyjaźni tej krainy.
obstacle-wrong_place = Nie można tego zrobić na tym polu.
obstacle-wrong_place-ride_to_erech = Trzeba wyruszyć z Edoras.
obstacle-wrong_place-pledge = Potrzebna jest przystań armii, której jeszcze nie ślubowano.
obstacle-conditions = Warunki zadania nie są jeszcze spełnione.
obstacle-no_options = Nie ma teraz na czym tego użyć.
obstacle-no_options-travel = Nie stać cię na żaden szlak z tego pola.
obstacle-no_options-fellowship = Żaden z graczy nie ma karty tej krainy, którą można przekazać.
obstacle-no_options-prepare = Żadnej karty z ręki nie można tu zamienić na żeton.
obstacle-no_options-slinker = Wśród odrzuconych nie ma karty Ostrożności.
obstacle-no_options-wisdom_of_the_eldar = Wśród odrzuconych nie ma karty Odporności tej krainy.
obstacle-no_options-mirror_of_galadriel = Talia gry jest pusta.
obstacle-no_options-shadowfax = Żadne pole nie leży o dwa bezpłatne kroki stąd.
obstacle-solo = W rozgrywce jednoosobowej nie ma więzi drużyny.
obstacle-no_partner = Nie ma tu bohatera innego gracza.
obstacle-not_in_haven = Można to zrobić tylko w bezpiecznej przystani.
obstacle-no_muster_here = Na tym polu nie można wezwać sojuszników.
obstacle-no_command = Za Gollumem nie pójdzie żaden oddział.
obstacle-empty_supply = W zasobach nie ma już takich żetonów.
obstacle-empty_supply-muster = W zasobach nie ma już oddziałów tej armii.
obstacle-no_friendly_troops = Nie ma tu oddziałów sojuszniczych.
obstacle-no_friendly_troops-nenya = Nie ma tu oddziału elfów.
obstacle-no_shadow_troops = Nie ma tu oddziałów cienia.
obstacle-no_stronghold = Nie ma tu twierdzy do zdobycia.
obstacle-shadow_troops_remain = Na tym polu wciąż stoją oddziały cienia.
obstacle-no_objective_complete = Nie wypełniono jeszcze żadnego zadania.
obstacle-no_nazgul = W tej krainie nie ma Nazgûla, którego można odesłać do Mordoru.
obstacle-too_many_nazgul = W tej krainie są już co najmniej { $crowd } Nazgûle.
obstacle-frodo_absent = Nie ma tu Froda.
