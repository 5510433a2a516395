name-ride_with_the_eored = Ride with the Éored
card-ride_with_the_eored =
    .goal = This card holds { COUNT("shadow", $count) }.
    .rule = When Éomer's Attack with a Rohirrim troop removes shadow troops, you may put one on this card: at most one for Rohan and one for each region that borders it.
    .reward = They return to the supply.

part-ridden_down = { $have } of { $need } shadow troops ridden down by Éomer

rule-ride_with_the_eored =
    .valor = The Rohirrim troop must be there when the Attack begins. Shadow troops removed by Valor count as well.
