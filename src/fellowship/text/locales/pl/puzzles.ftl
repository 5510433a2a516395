## The puzzles' page

puzzle-title = Łamigłówki
puzzle-lead = Jedna tura, jasny cel i nic nie zależy od szczęścia. Liczy się każdy sposób.
puzzle-all-solved = Wszystkie rozwiązane. Sauronowi zabrakło zagadek.
puzzle-open = Rozwiąż łamigłówkę { $number }
puzzle-progress = Rozwiązane: { $done } z { $all }
puzzle-tier =
    .shire = Shire
    .wild = Dzikie Kraje
    .mordor = Mordor
puzzle-level =
    .shire = kilka kroków
    .wild = cała tura
    .mordor = wszystkie sztuczki
puzzle-mark =
    .solved = Rozwiązana
    .shown = Rozwiązanie podejrzane

## Goals, what they mean, and what keeps a try from them

puzzle-goal =
    .ring = Zniszcz Pierścień bez względu na wynik rzutu
    .objective = Wypełnij zadanie „{ NAME($subject) }”
    .capture = Zdobądź twierdzę { AT($subject) }
    .havens = Ochroń każdą przystań przed następną kartą
    .frodo = Doprowadź Froda { TO($subject) } bez kości poszukiwania
    .hidden = Ukryj Froda przed poszukiwaniem
puzzle-about =
    .ring = Ostatni rzut nie może odebrać całej nadziei.
    .havens = Zagrożone przystanie mają czerwoną etykietę.
    .hidden = Poszukiwanie nie może mieć ani jednej kości.
puzzle-lack =
    .parts = Niespełnione: { $parts }
    .deed = Wszystko gotowe, trzeba jeszcze wykonać akcję zadania.
    .throw =
        Ostatni rzut ({ $count } { $count ->
            [one] kość
           *[other] kości
        }) może odebrać całą nadzieję.
    .held = Wciąż na miejscu: { COUNT("shadow", $count) }.
    .no-troops = Nie ma oddziałów sojuszniczych { AT($places) }.
    .untaken = Oddziały są na miejscu, ale nikt nie wykonał akcji zdobycia twierdzy.
    .fallen = Utracone przystanie: { NAME($places) }.
    .exposed = Następna karta wciąż zagraża przystani { AT($places) }.
    .away = Froda nie ma jeszcze { AT($places) }.
    .hunted =
        Poszukiwanie { AT($places) } to wciąż { $count } { $count ->
            [one] kość
           *[other] kości
        }.
puzzle-where = Pokaż na mapie
puzzle-met = Cel osiągnięty.

## On the game screen

puzzle-heading = Łamigłówka { $number }
puzzle-terms = W tej turze, bez losu
puzzle-all = Wszystkie łamigłówki
puzzle-restart = Zacznij od nowa
puzzle-next = Następna łamigłówka
puzzle-end =
    .solved = Rozwiązane
    .spent = Jeszcze nie
    .dice = To wymaga szczęścia
    .card = To wymaga szczęścia
    .lost = Nadzieja zgasła
puzzle-why =
    .ring = Żaden rzut nie zatrzyma już Froda.
    .shown = Z pomocą rozwiązania. Wróć kiedyś i znajdź je samodzielnie.
    .spent = Akcje w tej turze się skończyły.
    .dice = Ten ruch wymaga rzutu kośćmi. Da się bez nich.
    .card = Ten ruch odkrywa nieznaną kartę. Da się bez niej.
    .lost = Ten ruch przegrywa grę.
puzzle-nudge = Da się to zrobić w { $steps } krokach.
    .button = Wskazówka
    .lead = Najwięcej { AGREE($lead, "robi", "robią") } { NAME($lead) }.
    .means = Pomyśl o tym: { NAME($means) }.
    .travel = Pomyśl, którędy iść i kogo zabrać ze sobą.
puzzle-show = Pokaż rozwiązanie
puzzle-strayed = Twoje ruchy odbiegają od tego rozwiązania.
