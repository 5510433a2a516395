name-gwaihir = Gwaihir Brings News
card-gwaihir = Move one or more friendly troops into one location from adjacent ones, by no special path. You may then give battle there, which draws the Eye.

prompt-rallying_point = Where does Gwaihir's news gather the troops?
prompt-rally = Move troops { TO($destinations) } from adjacent locations.
move-rallying_point-pick_location = Gather troops { AT($location) }
