name-orc_infighting = Orc Infighting
card-orc_infighting = Remove up to { COUNT("shadow", $removed) } from one location.

prompt-quarrel = Where do the Orcs fall out?
