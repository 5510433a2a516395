name-shelobs_lair = Shelob's Lair
name-strike_shelob = Strike Shelob
name-endure_shelob = Endure Shelob
card-shelobs_lair =
    .setup = Unless you play solo, he is not dealt to Frodo's player.
    .goal = Frodo's action { AT($location) }, with Gollum present: roll { $dice } battle dice. Overrun costs { $overrun } hope, Exchange { $exchange }, Nazgûl { $nazgul }, and each Resistance card or token of Gollum's player 1 more (solo: cards only). Spend { COUNT($strike_shelob) } to cancel a die, or { COUNT($endure_shelob) } to save 1 hope, as often as you like.
    .reward = If no hope was lost, Frodo gets 1 extra action.
card-solo-shelobs_lair =
    .setup = He is one of your characters.
    .goal = Frodo's action { AT($location) }, with Gollum present: roll { $dice } battle dice. Overrun costs { $overrun } hope, Exchange { $exchange }, Nazgûl { $nazgul }, and each Resistance card in your hand 1 more. Spend { COUNT($strike_shelob) } to cancel a die, or { COUNT($endure_shelob) } to save 1 hope, as often as you like.

move-shelobs_lair = Enter Shelob's lair
move-strike_shelob = Spend 1 Valor to cancel { NAME($face) }
move-endure_shelob = Spend 1 Friendship to save 1 hope
event-ability_used-shelobs_lair = Gollum leads Frodo into Shelob's lair

rule-asked-shelobs_lair = spider, fight Shelob
