name-oathbreakers = Oathbreakers Fulfill Their Duty
name-ride_to_erech = Ride to Erech
card-oathbreakers =
    .goal = Aragorn has made the ride, and Gondor has no shadow troops or strongholds.
    .rule = The ride, once: Aragorn Travels from Edoras to Erech with no toll. Then add { COUNT("shadow", $corsairs) } to Pelargir, move all of Umbar's there, and add up to { COUNT("gondor", $added) } to Erech.

move-ride_to_erech = Ride to Erech and summon the Dead, as corsairs land at Pelargir
obstacle-used-ride_to_erech = The ride is made only once a game.
obstacle-wrong_place-ride_to_erech = The ride starts in Edoras.
part-ride = Aragorn rides from Edoras to Erech
event-ability_used-ride_to_erech = Aragorn takes the Paths of the Dead
event-objective_advanced-oathbreakers = The Dead answer Aragorn's summons

rule-oathbreakers =
    .search = If Frodo rides along, any search comes before the troops are added.
rule-asked-oathbreakers = army of the dead, paths of the dead, ghosts
