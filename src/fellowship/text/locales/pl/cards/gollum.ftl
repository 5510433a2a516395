name-gollum = Gollum
    .gen = Golluma
    .acc = Golluma
    .dat = Gollumowi
    .ins = Gollumem
name-outcast = Wyrzutek
name-they_tricks_us = Oszukują nas!
name-guide = Przewodnik
name-slinker = Krętacz
name-cunning = Przebiegłość
card-gollum =
    .outcast = Nie może wzywać sojuszników, atakować, zdobywać twierdz ani zabierać oddziałów w podróż.
    .they_tricks_us = Tracicie { COUNT("hope", $tricked_hope) }, ilekroć on, Frodo lub oddziały sojusznicze trafią na pole, na którym są wtedy wszyscy naraz.
    .guide = Poszukiwanie na jego polu ma o { $dice_spared } kości mniej.
    .slinker = Akcja, raz na turę: weź ze stosu odrzuconych dowolną kartę Ostrożności.
    .cunning = Może czynić przygotowania poza przystanią. Przy każdych możesz przesunąć oddział cienia z jego pola na sąsiednie, bez bitwy.

prompt-cunning = Gollum może odciągnąć oddział cienia na sąsiednie pole.
move-slinker = Odzyskaj kartę „{ NAME($card) }”
move-cunning-decline = Zostaw je w spokoju
obstacle-no_options-slinker = Wśród odrzuconych nie ma karty Ostrożności.
event-hope_lost-they_tricks_us = Gollum widzi Froda wśród żołnierzy i wietrzy zdradę: nadzieja spada o { $amount }, do { $hope }

rule-gollum =
    .guide = Jego { $dice_spared } kości odejmuje się przed limitem { $search_dice }.
    .ruling = Zdolność „Oszukują nas!” jest obowiązkowa. Kosztuje nadzieję raz za każdy ruch lub dołożenie, przed poszukiwaniem.
rule-asked-gollum = wady, zdrada, wziąć kartę ze stosu odrzuconych
