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

## Why an action is not open. A key that goes on with an action is used for just that one

obstacle-not_their_turn = Ten bohater nie może teraz wykonywać akcji.
obstacle-shut_out = Drugi bohater już zaczął działać, więc ten skończył swoje akcje w tej turze.
obstacle-no_actions_left = Ten bohater nie ma już akcji w tej turze.
obstacle-used = Użyto już w tej turze.
obstacle-cost = Za mało symboli, by opłacić koszt.
obstacle-price = Trzeba wydać { COUNT($cost) }.
obstacle-cost-muster = Trzeba wydać 1 symbol Przyjaźni.
obstacle-wrong_place = Nie można tego zrobić na tym polu.
obstacle-conditions = Warunki zadania nie są jeszcze spełnione.
obstacle-no_options = Nie ma teraz na czym tego użyć.
obstacle-no_options-travel = Nie stać cię na żaden szlak z tego pola.
obstacle-no_options-fellowship = Żaden z graczy nie ma karty tej krainy, którą można przekazać.
obstacle-no_options-prepare = Żadnej karty z ręki nie można tu zamienić na żeton.
obstacle-solo = W rozgrywce jednoosobowej nie ma więzi drużyny.
obstacle-no_partner = Nie ma tu bohatera innego gracza.
obstacle-not_in_haven = Można to zrobić tylko w bezpiecznej przystani.
obstacle-no_muster_here = Na tym polu nie można wezwać sojuszników.
obstacle-no_command = Za Gollumem nie pójdzie żaden oddział.
obstacle-empty_supply = W zasobach nie ma już takich żetonów.
obstacle-empty_supply-muster = W zasobach nie ma już oddziałów tej armii.
obstacle-no_friendly_troops = Nie ma tu oddziałów sojuszniczych.
obstacle-no_shadow_troops = Nie ma tu oddziałów cienia.
obstacle-no_stronghold = Nie ma tu twierdzy do zdobycia.
obstacle-shadow_troops_remain = Na tym polu wciąż stoją oddziały cienia.
obstacle-no_objective_complete = Nie wypełniono jeszcze żadnego zadania.
obstacle-no_nazgul = W tej krainie nie ma Nazgûla, którego można odesłać do Mordoru.
obstacle-frodo_absent = Nie ma tu Froda.
