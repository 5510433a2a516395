name-merry_pippin = Merry i Pippin
    .gen = Merry’ego i Pippina
    .acc = Merry’ego i Pippina
    .dat = Merry’emu i Pippinowi
    .ins = Merrym i Pippinem
    .plural = yes
name-loyal_friend = Wierny przyjaciel
name-distract = Odwrócenie uwagi
name-give_us_a_song = Zaśpiewajcie nam!
card-merry_pippin =
    .loyal_friend = Akcja, raz na turę: weź żeton Przyjaźni.
    .distract = W dowolnej chwili, jeśli w ich krainie są mniej niż { $crowd } Nazgûle: wydaj { COUNT($cost) }, by ściągnąć tam skądkolwiek najwyżej { $lured } Nazgûle.
    .give_us_a_song = Akcja, na polu z Frodem: wydaj { COUNT($cost) }, by zyskać { COUNT("hope", $song_hope) }.

prompt-lure = Wybierz Nazgûla, którego zwabisz { TO($destination) }.
move-loyal_friend = Weź żeton Przyjaźni
move-distract = Odwróć uwagę Nazgûli
move-distract-region = Odwróć uwagę Nazgûli, zwabiając je { TO($lured_to) }
move-lure-done = Nie zwabiaj więcej
move-give_us_a_song = Zaśpiewaj, by dodać nadziei
obstacle-too_many_nazgul = W tej krainie są już co najmniej { $crowd } Nazgûle.
event-ability_used-give_us_a_song = Merry i Pippin śpiewają Frodowi

rule-asked-merry_pippin = Merry, Pippin, hobbici, odciągnąć Nazgûle, piosenka, pieśń
