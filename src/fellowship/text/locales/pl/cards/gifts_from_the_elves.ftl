name-gifts_from_the_elves = Dary elfów
card-gifts_from_the_elves = Wybrany gracz bierze żeton dowolnego symbolu.
card-solo-gifts_from_the_elves = Weź żeton dowolnego symbolu.

prompt-choose_gift =
    { $players ->
        [1] Który żeton będzie darem elfów?
       *[other] Kto otrzyma dar elfów i jaki to żeton?
    }
