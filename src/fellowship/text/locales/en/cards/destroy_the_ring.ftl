name-destroy_the_ring = Destroy the One Ring
card-destroy_the_ring =
    .goal = With every other objective complete, Frodo's action { AT($location) }: spend { COUNT($cost) } and roll a search, with an extra die for each hope missing from the track. Some hope must be left.
    .reward = You win the game.

move-destroy_the_ring = Destroy the One Ring
event-ability_used-destroy_the_ring = Frodo stands at the Crack of Doom
event-roll_began-destroy_the_ring =
    The last search of all, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }

rule-destroy_the_ring =
    .limit = The search still has { $search_dice } dice at most.
rule-asked-destroy_the_ring = the Ring, destroy the Ring, throw the Ring into the volcano, cast the Ring into the fire, drop the Ring, Mount Doom, Frodo reaches Mount Doom, final roll, final search, last objective, endgame, how much Resistance for the Ring, destroy the Ring early, win the game, finish the game, last step, Crack of Doom, lava, why can't I destroy the Ring, melt the Ring
