name-galadriel = Galadriel
name-lady_of_light = Lady of Light
name-mirror_of_galadriel = Mirror of Galadriel
name-nenya = Nenya
card-galadriel =
    .lady_of_light = Any time, in a haven: spend { COUNT($cost) } to draw a random event that was left out at set-up.
    .mirror_of_galadriel = Action: reveal the top { $mirrored } player cards and put them back in any order.
    .nenya = At a battle in her location with an Elven troop, reroll one die for free.

prompt-draw_boxed_event = Which of the events that were left out does { $seat } draw?
move-lady_of_light = Draw an event that was left out
move-mirror_of_galadriel = Look into the Mirror
move-nenya = Reroll { NAME($face) } with Nenya
obstacle-no_options-mirror_of_galadriel = The player deck is empty.
obstacle-no_friendly_troops-nenya = There is no Elven troop here.

rule-asked-galadriel = get more events
