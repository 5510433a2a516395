name-confront_the_balrog = Confront the Balrog
name-resist_the_balrog = Resist the Balrog
name-defy_the_balrog = Defy the Balrog
card-confront_the_balrog =
    .goal = Gandalf's action { AT($location) }: roll { $dice } battle dice. Overrun costs { $overrun } hope, Exchange { $exchange }, Nazgûl { $nazgul }. Spend { COUNT($resist_the_balrog) } to cancel a die, or { COUNT($defy_the_balrog) } to save 1 hope, as often as you like.
    .reward = Gandalf leaves the board. At the next Skies Darken card he returns in Lórien and you gain { COUNT("hope", $return_hope) }. From then on, 1 Valor lets him set any number of a battle's dice.

move-confront_the_balrog = Confront the Balrog, and fall with it
move-resist_the_balrog = Spend 1 Resistance to cancel { NAME($face) }
move-defy_the_balrog = Spend 1 Valor to save 1 hope
event-ability_used-confront_the_balrog = Gandalf confronts the Balrog

rule-confront_the_balrog =
    .ruling = Gandalf returns before that Skies Darken card is resolved.
rule-asked-confront_the_balrog = fight the Balrog, Gandalf the White, Gandalf dies, does Gandalf come back
