name-eomer = Éomer
name-rider_of_rohan = Rider of Rohan
name-marshal_of_the_mark = Marshal of the Mark
card-eomer =
    .rider_of_rohan = Once a turn, during his actions: one Travel uses up no action.
    .marshal_of_the_mark = At a battle in his location with a Rohirrim troop, the dice remove 1 friendly troop fewer.

rule-eomer =
    .travel = His free Travel comes whether he is taking the 4 actions or the 1.
    .losses = The troop is spared before losses are limited to the troops there.
rule-asked-eomer = horse, cavalry, free move
