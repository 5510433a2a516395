name-eagles = Eagles
card-eagles = Move one character anywhere. If it is Frodo, the Eye and the { $pursuers } nearest Nazgûl move to his new region, and a search follows.

prompt-pursuit = The nearest Nazgûl chase the Eagles { TO($destination) }. Which flies next?
prompt-eagles_rider = Whom do the Eagles carry?
prompt-eagles_flight = Where do the Eagles carry { NAME($character) }?
move-eagles_rider-pick_character = Have the Eagles carry { NAME($character) }
move-eagles_flight-pick_location = Fly { TO($location) }
event-travelled-eagles = The Eagles carry { NAME($characters) } { FROM($origin) } { TO($destination) }

rule-eagles =
    .ruling = The { $pursuers } Nazgûl are the nearest of those outside Frodo's new region.
rule-asked-eagles = fly, fly Frodo to Mordor, fly to Mount Doom, teleport
