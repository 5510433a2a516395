name-red_arrow = Czerwona Strzała
card-red_arrow = Przenieś do { $moved } oddziałów sojuszniczych z jednej przystani do innej. Możesz potem wydać tam bitwę, co przyciąga Oko.

prompt-haven_in_need = Która przystań wzywa pomocy Czerwoną Strzałą?
prompt-relief =
    { $gone ->
        [0] Przesuń { TO($destinations) } najwyżej { $room } oddziały z jednej innej przystani.
       *[other] Z tej samej przystani możesz przesunąć { TO($destinations) } jeszcze { $room }.
    }
move-haven_in_need-pick_location = Wyślij pomoc { TO($location) }
