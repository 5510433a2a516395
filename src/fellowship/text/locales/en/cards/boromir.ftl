name-boromir = Boromir
name-heir_to_the_steward = Heir to the Steward
name-hero_of_gondor = Hero of Gondor
name-tempted_by_power = Tempted by Power
card-boromir =
    .heir_to_the_steward = He musters troops of { NAME($army) } without spending Friendship.
    .hero_of_gondor = His Capture costs 1 Valor less.
    .tempted_by_power = No Resistance card passes in a Fellowship that he is part of.
card-solo-boromir =
    .tempted_by_power = No effect in a solo game.

rule-boromir =
    .stand-in = His player's other character, if present, may pass a Resistance card in his stead.
