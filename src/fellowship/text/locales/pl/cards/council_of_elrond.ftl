name-council_of_elrond = Narada u Elronda
card-council_of_elrond = Przenieś dowolnych bohaterów do Rivendell, bez oddziałów i bez poszukiwania. Potem jeden z obecnych tam graczy może dać drugiemu żeton. W grze jednoosobowej zamiast tego zamień kartę krainy na żeton.
card-solo-council_of_elrond = Przenieś dowolnych bohaterów do Rivendell, bez oddziałów i bez poszukiwania. Jeśli masz tam bohatera, możesz potem zamienić kartę krainy na żeton.

prompt-council_party = Kto przybędzie na naradę do Rivendell?
prompt-council_gift =
    { $players ->
        [1] Możesz zamienić jedną kartę krainy na jej żeton.
       *[other] Narada może się zakończyć darem w postaci żetonu.
    }
move-give_token = { $giver } oddaje żeton { GEN($symbol) }, a bierze go { $receiver }
move-turn_into_token = Zamień kartę „{ NAME($card) }” na żeton
move-council_gift-decline = Niczego nie zmieniaj
move-council_party-bring = Wezwij { ACC($character) }
move-council_party-bring_all = Wezwij wszystkich
move-council_party-bring_all-characters = Wezwij wszystkich: { ACC($characters) }
move-council_party-set_out = Rozpocznij naradę

rule-council_of_elrond =
    .ruling-prepare = W grze jednoosobowej zamiana karty na żeton nie uruchamia zdolności związanych z przygotowaniami.
    .ruling-presence = W grze jednoosobowej zamiana wymaga bohatera w Rivendell.
