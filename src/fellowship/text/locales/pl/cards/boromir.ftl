name-boromir = Boromir
    .gen = Boromira
    .acc = Boromira
    .dat = Boromirowi
    .ins = Boromirem
name-heir_to_the_steward = Dziedzic namiestnika
name-hero_of_gondor = Bohater Gondoru
name-tempted_by_power = Pokusa władzy
card-boromir =
    .heir_to_the_steward = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .hero_of_gondor = Zdobycie twierdzy kosztuje go o 1 symbol Waleczności mniej.
    .tempted_by_power = W więzi drużyny z jego udziałem nie można przekazać karty Odporności.
card-solo-boromir =
    .tempted_by_power = W grze jednoosobowej nie działa.

rule-boromir =
    .stand-in = Kartę Odporności może za niego przekazać drugi bohater jego gracza, jeśli jest obecny.
