name-legolas = Legolas
name-walk_silently = Walk Silently
name-sure_shot = Sure Shot
name-sure_shot_at_nazgul = Sure Shot at a Nazgûl
name-keen_sight = Keen Sight
card-legolas =
    .walk_silently = Action, once a turn: take a Stealth token.
    .sure_shot = Any time: spend { COUNT($cost) } to remove a shadow troop from his or an adjacent location, or to send a Nazgûl in his region to Mordor.
    .keen_sight = Once a turn: when he Prepares, you may look at the top shadow card.

prompt-keen_sight = Legolas may look at the top shadow card.
move-walk_silently = Take a Stealth token
move-sure_shot = Shoot a shadow troop { AT($location) }
move-sure_shot_at_nazgul = Shoot a Nazgûl, sending it to Mordor
move-look = Look at the top shadow card
move-keen_sight-decline = Do not look

rule-asked-legolas = archer, bow, shoot, arrow, ranged attack
