name-confront_the_balrog = Walka z Balrogiem
name-resist_the_balrog = Opór wobec Balroga
name-defy_the_balrog = Odpór dany Balrogowi
card-confront_the_balrog =
    .goal = Akcja Gandalfa { AT($location) }: rzuć { $dice } kośćmi bitwy. Osłabienie kosztuje { $overrun } punkt nadziei, Cios za cios { $exchange }, Nazgûl { $nazgul }. Dowolnie często wydawaj { COUNT($resist_the_balrog) }, by anulować kość, lub { COUNT($defy_the_balrog) }, by ocalić 1 punkt.
    .reward = Gandalf opuszcza planszę. Przy następnej karcie mrocznego nieba wraca w Lórien i zyskujecie { COUNT("hope", $return_hope) }. Odtąd za 1 symbol Waleczności ustawia w bitwie dowolnie wiele kości.

move-confront_the_balrog = Stań do walki z Balrogiem i spadnij z nim w otchłań
move-resist_the_balrog = Wydaj Odporność i anuluj wynik „{ NAME($face) }”
move-defy_the_balrog = Wydaj Waleczność i ocal 1 punkt nadziei
event-ability_used-confront_the_balrog = Gandalf staje do walki z Balrogiem

rule-confront_the_balrog =
    .ruling = Gandalf wraca przed rozpatrzeniem tej karty mrocznego nieba.
rule-asked-confront_the_balrog = pokonać Balroga, Gandalf Biały, Gandalf ginie, czy Gandalf wraca
