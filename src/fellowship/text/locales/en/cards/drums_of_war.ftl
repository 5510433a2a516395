name-drums_of_war = The Drums of War
card-drums_of_war = Add a shadow troop to every stronghold in Mordor. If the supply is short, choose which get one.

prompt-answer_drums = The supply is short of shadow troops. Which stronghold gets one?
move-answer_drums-pick_location = Add a shadow troop { AT($location) }

rule-drums_of_war =
    .scarce = If the supply is short, the current player picks which strongholds get a troop.
    .ruling = No battles follow.
rule-asked-drums_of_war = special shadow card
