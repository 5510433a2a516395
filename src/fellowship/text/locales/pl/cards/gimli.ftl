name-gimli = Gimli
    .gen = Gimlego
    .acc = Gimlego
    .dat = Gimlemu
    .ins = Gimlim
name-son_of_gloin = Syn Glóina
name-dwarven_craft = Kunszt krasnoludów
card-gimli =
    .son_of_gloin = Wzywa oddziały { GEN($army) } bez wydawania Przyjaźni.
    .dwarven_craft = Akcja, raz na turę: weź żeton Waleczności.

move-dwarven_craft = Weź żeton Waleczności

rule-asked-gimli = krasnolud, topór
