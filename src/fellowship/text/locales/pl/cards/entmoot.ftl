name-entmoot = Wiec entów
card-entmoot = Umieść w Lesie Fangorn do { $added } oddziałów elfów. Jeśli przybył choć jeden, mogą potem przejść z dowolnymi obecnymi tam bohaterami na sąsiednie pole, bez kosztu, poszukiwania i bitwy.

prompt-wake_ents = Entowie się budzą: umieść { AT($location) } najwyżej { COUNT($army, $most) }.
prompt-ents_march = Czy entowie wyruszą z Lasu Fangorn?
prompt-ent_party = Kto rusza z entami { TO($destination) }?
move-ents_march-pick_location = Maszeruj { TO($location) }
move-ents_march-decline = Zostań w Lesie Fangorn

rule-entmoot =
    .ruling = Jeśli nie dołożono żadnego oddziału, nikt się nie rusza.
rule-asked-entmoot = entowie, enty, Drzewiec, drzewa
