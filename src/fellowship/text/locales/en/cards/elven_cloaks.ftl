name-elven_cloaks = Elven Cloaks and Rope
card-elven_cloaks = One character Travels alone up to { $travels } times, with no search.

prompt-cloak_wearer = Who puts on the Elven cloak?
prompt-cloaked_way = Where { AGREE($character, "does", "do") } { NAME($character) } slip away to?
move-cloak_wearer-pick_character = Put the cloak on { NAME($character) }
move-cloaked_way-pick_location = Travel { TO($location) }
move-cloaked_way-pick_location-toll = Travel { TO($location) }, for a toll of { COUNT($cost) }
move-cloaked_way-done = Stop here

rule-elven_cloaks =
    .ruling = That character's player pays any tolls.
