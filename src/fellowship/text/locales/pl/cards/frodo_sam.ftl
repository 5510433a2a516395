name-frodo_sam = Frodo i Sam
    .gen = Froda i Sama
    .acc = Froda i Sama
    .dat = Frodowi i Samowi
    .ins = Frodem i Samem
    .plural = yes
name-elronds_support = Wsparcie Elronda
name-sams_aid = Pomoc Sama
name-put_on_the_ring = Załóż Pierścień
card-frodo_sam =
    .elronds_support = Raz na turę: gdy czyni przygotowania w przystani w krainie z odrzucanej karty, weź też żeton Przyjaźni.
    .sams_aid = Po rzucie na poszukiwanie wydaj { COUNT($cost) }, by anulować Zmęczenie lub Ujawnienie. Możesz to powtarzać.
    .put_on_the_ring = Przed poszukiwaniem możesz stracić { COUNT("hope", $ring_hope) } i przenieść Oko do jego krainy: oddziały cienia nie dodają wtedy kości.

prompt-temptation = Zbliża się poszukiwanie. Założyć Pierścień? Ukryje Froda przed oddziałami cienia, ale kosztuje 1 punkt nadziei i przyciąga Oko.
move-sams_aid = Wydaj Przyjaźń i anuluj wynik „{ NAME($face) }”
move-put_on_the_ring = Załóż Pierścień, ściągając Oko
move-temptation-decline = Nie zakładaj Pierścienia
event-ability_used-put_on_the_ring = Frodo zakłada Pierścień
event-eye_moved-put_on_the_ring = Pierścień przyciąga Oko Saurona { TO($destination) }
event-hope_lost-put_on_the_ring = Pierścień ciąży Frodowi: nadzieja spada o { $amount }, do { $hope }

rule-frodo_sam =
    .ruling-final = W ostatnim poszukiwaniu kości liczy się po utracie nadziei za Pierścień.
    .ruling-offer = Pierścień można założyć tylko wtedy, gdy na polu Froda stoją oddziały cienia.
rule-asked-frodo_sam = Frodo, Sam, powiernik Pierścienia, kto niesie Pierścień, użyć Pierścienia, założyć Pierścień, zakładanie Pierścienia, niewidzialność
