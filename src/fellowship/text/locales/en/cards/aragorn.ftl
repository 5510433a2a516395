name-aragorn = Aragorn
name-ranger_of_the_north = Ranger of the North
name-captain_of_the_west = Captain of the West
name-anduril = Andúril
card-aragorn =
    .ranger_of_the_north = At a search in his location, reroll one die for free.
    .captain_of_the_west = At a battle in his location, each Rout removes { COUNT("shadow", $routed) }.
    .anduril = Action, once a turn, if any objective is complete: remove a shadow troop where he stands.

move-ranger_of_the_north = Reroll { NAME($face) } for free
move-anduril = Slay a shadow troop with Andúril

rule-asked-aragorn = best fighter, strong in a battle, sword, king
