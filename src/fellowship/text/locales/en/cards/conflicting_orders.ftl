name-conflicting_orders = Conflicting Orders
card-conflicting_orders = Move all the shadow troops in one location to adjacent ones, split as you like. No battles follow, but havens may fall.

prompt-confused_host = Where do the shadow troops get conflicting orders?
prompt-scatter = Send the shadow troops { AT($location) } to adjacent locations.
move-confused_host-pick_location = Scatter the shadow troops { AT($location) }
