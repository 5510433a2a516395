name-gifts_from_the_elves = Gifts from the Elves
card-gifts_from_the_elves = Any one player takes a token of any symbol.
card-solo-gifts_from_the_elves = Take a token of any symbol.

prompt-choose_gift =
    { $players ->
        [1] Which token is the gift of the Elves?
       *[other] Who takes the gift of the Elves, and which token is it?
    }
