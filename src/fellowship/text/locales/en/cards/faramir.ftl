name-faramir = Faramir
name-ambush = Ambush
name-stealthy = Stealthy
name-wisdom_of_the_eldar = Wisdom of the Eldar
card-faramir =
    .ambush = After he Travels with a troop, he may at once Attack for no action. In that battle, spend { COUNT($cost) } to turn a die to Rout, as often as you like.
    .stealthy = A special path costs him 1 symbol less. Hiding Frodo costs the same.
    .wisdom_of_the_eldar = Action, once a turn, in a haven: take that region's Resistance card from the discard pile.

move-ambush = Spend 1 Stealth to turn { NAME($face) } into Rout
move-wisdom_of_the_eldar = Take back { NAME($card) }
obstacle-no_options-wisdom_of_the_eldar = This region's Resistance card is not in the discard pile.

rule-asked-faramir = cheaper paths, take a card from the discard pile
