name-eowyn = Éowina
    .gen = Éowiny
    .acc = Éowinę
    .dat = Éowinie
    .ins = Éowiną
name-shield_maiden_of_rohan = Tarczowniczka Rohanu
name-no_living_man_am_i = Nie jestem mężem
card-eowyn =
    .shield_maiden_of_rohan = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .no_living_man_am_i = W bitwie na jej polu wynik Nazgûl nie zabiera oddziałów, lecz usuwa z gry Nazgûla z jej krainy.

rule-asked-eowyn = kto może zabić Nazgûla
