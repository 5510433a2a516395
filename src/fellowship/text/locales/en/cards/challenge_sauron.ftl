name-challenge_sauron = Challenge Sauron
card-challenge_sauron =
    .goal = Action { AT($location) }, with at least { COUNT($troops) } there.
    .reward = The Eye moves to Ithilien, and every shadow troop in Mordor moves to Udûn.

move-challenge_sauron = Challenge Sauron
event-ability_used-challenge_sauron = { NAME($character) } { AGREE($character, "challenges", "challenge") } Sauron

rule-challenge_sauron =
    .ruling = No battle follows in Udûn.
rule-asked-challenge_sauron = Black Gate
