name-palantir = Spojrzenie w palantír
card-palantir = Przenieś Oko do krainy dowolnego bohatera, a potem ściągnij tam { $summoned } dowolne Nazgûle z innych krain.

prompt-gaze = Do której krainy palantír przyciągnie Oko?
move-gaze-pick_region = Ściągnij Oko i Nazgûle { TO($region) }

rule-palantir =
    .fewer = Jeśli w innych krainach są mniej niż { $summoned } Nazgûle, lecą wszystkie.
rule-asked-palantir = kryształ, kula
