name-elven_cloaks = Płaszcze i lina elfów
card-elven_cloaks = Jeden bohater podróżuje samotnie najwyżej { $travels } razy, bez poszukiwania.

prompt-cloak_wearer = Kto założy płaszcz elfów?
prompt-cloaked_way = Dokąd { AGREE($character, "przemyka", "przemykają") } { NAME($character) }?
move-cloak_wearer-pick_character = Okryj płaszczem { ACC($character) }
move-cloaked_way-pick_location = Podróżuj { TO($location) }
move-cloaked_way-pick_location-toll = Podróżuj { TO($location) }, płacąc { COUNT($cost) }
move-cloaked_way-done = Zatrzymaj się tutaj

rule-elven_cloaks =
    .ruling = Koszty szlaków płaci gracz tego bohatera.
