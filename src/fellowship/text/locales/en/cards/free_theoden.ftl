name-free_theoden = Free Théoden's Mind
card-free_theoden =
    .goal = Action { AT($location) }, with another character present: spend { COUNT($cost) }.
    .reward = Add up to { COUNT("rohirrim", $added) } to Edoras.

move-free_theoden = Free Théoden's mind
event-ability_used-free_theoden = { NAME($character) } { AGREE($character, "frees", "free") } Théoden's mind
