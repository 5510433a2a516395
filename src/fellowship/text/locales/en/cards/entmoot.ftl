name-entmoot = Entmoot
card-entmoot = Add up to { COUNT("elven", $added) } to Fangorn Forest. If you add any, they and any characters there may then move together to an adjacent location, with no toll, search or battle.

prompt-wake_ents = The Ents wake: add up to { COUNT($army, $most) } { AT($location) }.
prompt-ents_march = Do the Ents march out of Fangorn Forest?
prompt-ent_party = Who goes with the Ents { TO($destination) }?
move-ents_march-pick_location = March { TO($location) }
move-ents_march-decline = Stay in Fangorn Forest

rule-entmoot =
    .ruling = With no troop added, nobody moves.
rule-asked-entmoot = Ents, Treebeard, trees
