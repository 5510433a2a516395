name-rohan_lends_horses = Rohan Lends Horses
card-rohan_lends_horses = All the characters in one location Travel together up to { $travels } times, with no troops and by no special path. With Frodo, each step ends in a search that Stealth cannot prevent.

prompt-first_rider = Where does the ride begin? Everyone there takes a horse.
prompt-gallop = Where { AGREE($characters, "does", "do") } { NAME($characters) } ride?
move-first_rider-pick_location = Horses for everyone { AT($location) }
move-first_rider-pick_location-riders = Horses for { NAME($characters) } { AT($location) }
move-gallop-pick_location = Ride { TO($location) }
move-gallop-done = Stop here
