name-aragorn = Aragorn
    .gen = Aragorna
    .acc = Aragorna
    .dat = Aragornowi
    .ins = Aragornem
name-ranger_of_the_north = Strażnik Północy
name-captain_of_the_west = Wódz Zachodu
name-anduril = Andúril
card-aragorn =
    .ranger_of_the_north = Przy poszukiwaniu na jego polu możesz za darmo przerzucić jedną kość.
    .captain_of_the_west = W bitwie na jego polu każdy Triumf usuwa { COUNT("shadow", $routed) }.
    .anduril = Akcja, raz na turę, jeśli wypełniono jakieś zadanie: usuń oddział cienia z jego pola.

move-ranger_of_the_north = Przerzuć za darmo wynik „{ NAME($face) }”
move-anduril = Powal Andúrilem oddział cienia

rule-asked-aragorn = najlepszy w walce, silny w walce, Obieżyświat, król
