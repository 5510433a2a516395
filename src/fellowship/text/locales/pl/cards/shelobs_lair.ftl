name-shelobs_lair = Jaskinia Szeloby
name-strike_shelob = Cios w Szelobę
name-endure_shelob = Wytrwanie w jaskini
card-shelobs_lair =
    .setup = Poza grą jednoosobową nie trafia do gracza Froda.
    .goal = Akcja Froda { AT($location) }, w obecności Golluma: rzuć { $dice } kośćmi bitwy. Osłabienie kosztuje { $overrun } punkt nadziei, Cios za cios { $exchange }, Nazgûl { $nazgul }, a każda karta i żeton Odporności gracza Golluma jeszcze 1 (w grze jednoosobowej tylko karty). Dowolnie często wydawaj { COUNT($strike_shelob) }, by anulować kość, lub { COUNT($endure_shelob) }, by ocalić 1 punkt.
    .reward = Jeśli nie straciliście nadziei, Frodo zyskuje 1 dodatkową akcję.
card-solo-shelobs_lair =
    .setup = Jest jednym z twoich bohaterów.
    .goal = Akcja Froda { AT($location) }, w obecności Golluma: rzuć { $dice } kośćmi bitwy. Osłabienie kosztuje { $overrun } punkt nadziei, Cios za cios { $exchange }, Nazgûl { $nazgul }, a każda karta Odporności na twojej ręce jeszcze 1. Dowolnie często wydawaj { COUNT($strike_shelob) }, by anulować kość, lub { COUNT($endure_shelob) }, by ocalić 1 punkt.

move-shelobs_lair = Wejdź do jaskini Szeloby
move-strike_shelob = Wydaj Waleczność i anuluj wynik „{ NAME($face) }”
move-endure_shelob = Wydaj Przyjaźń i ocal 1 punkt nadziei
event-ability_used-shelobs_lair = Gollum wiedzie Froda do jaskini Szeloby

rule-asked-shelobs_lair = pająk, pajęczyca, walka z Szelobą
