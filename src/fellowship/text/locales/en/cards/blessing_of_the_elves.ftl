name-blessing_of_the_elves = Attain the Blessing of the Elves
card-blessing_of_the_elves =
    .goal = Action { AT($location) }, with another character present: spend { COUNT($cost) }.
    .reward = Each player with a character { AT($location) } takes a Friendship token.
card-solo-blessing_of_the_elves =
    .reward = Take a Friendship token.

prompt-share_blessing = There are too few Friendship tokens for all. Who takes one?
move-blessing_of_the_elves = Attain the blessing of the Elves
event-ability_used-blessing_of_the_elves = { NAME($character) } { AGREE($character, "asks", "ask") } for the blessing of the Elves
