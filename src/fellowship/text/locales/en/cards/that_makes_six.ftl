name-that_makes_six = “That Makes Six!”
card-that_makes_six =
    .goal = This card holds { COUNT("shadow", $count) }.
    .rule = Each shadow troop that Sure Shot removes may go on this card.
    .reward = They return to the supply.

part-shot = { $have } of { $need } shadow troops shot by Legolas
