name-destroy_the_ring = Zniszcz Jedyny Pierścień
card-destroy_the_ring =
    .goal = Po wypełnieniu pozostałych zadań, akcja Froda { AT($location) }: wydaj { COUNT($cost) } i rozpatrz poszukiwanie z dodatkową kością za każdy brakujący punkt nadziei. Nadzieja nie może się wyczerpać.
    .reward = Wygrywacie.

move-destroy_the_ring = Zniszcz Jedyny Pierścień
event-ability_used-destroy_the_ring = Frodo staje nad Szczeliną Zagłady
event-roll_began-destroy_the_ring =
    Ostatnie poszukiwanie, rzut { $dice } { $dice ->
        [one] kością
       *[other] kośćmi
    }

rule-destroy_the_ring =
    .limit = To poszukiwanie też ma najwyżej { $search_dice } kości.
rule-asked-destroy_the_ring = Pierścień, zniszczyć Pierścień, wrzucić Pierścień do wulkanu, Góra Przeznaczenia, Orodruina, Frodo dotrze do Góry Przeznaczenia, ostatni rzut, ostatnie poszukiwanie, ostatnie zadanie, finał, ile Odporności na Pierścień, zniszczyć Pierścień wcześniej, wygrać grę, ukończyć grę, ostatni krok, Szczeliny Zagłady, Góra Zagłady, lawa, nie mogę zniszczyć Pierścienia
