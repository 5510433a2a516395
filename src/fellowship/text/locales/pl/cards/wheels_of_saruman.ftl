name-wheels_of_saruman = Machinacje Sarumana
card-wheels_of_saruman = Wybierzcie jedno: usuńcie z planszy { $tribute } oddziały sojusznicze; jeden gracz oddaje łącznie { $tribute } karty lub żetony; albo tracicie { COUNT("hope", $hope) }.
card-solo-wheels_of_saruman = Wybierz jedno: usuń z planszy { $tribute } oddziały sojusznicze; oddaj łącznie { $tribute } karty lub żetony; albo strać { COUNT("hope", $hope) }.

prompt-sarumans_price = Saruman knuje. Jaką cenę zapłacicie?
prompt-disband = Wybierz oddział sojuszniczy do usunięcia (zostało: { $left }).
prompt-forfeit = { $seat } oddaje kartę albo żeton (zostało: { $left }).
move-give_up_troops = Usuń { $tribute } oddziały sojusznicze
move-give_up_goods = { $player } oddaje { $tribute } karty lub żetony
move-give_up_hope = Strać 1 punkt nadziei
move-forfeit-spend_token = Oddaj żeton { GEN($symbol) }

rule-wheels_of_saruman =
    .cards = Płacący gracz sam wybiera, co oddaje; zdarzenia też są kartami.
    .ruling = Wybrać można tylko cenę, którą da się zapłacić w całości.
rule-asked-wheels_of_saruman = specjalna karta cienia
