## The parts of an objective

part-haven = { NAME($area) } is a haven
part-troops = { $have } of { COUNT($subject, $need) } { AT($area) }
part-no_shadow =
    { $need ->
        [one] No shadow troops { AT($area) }
       *[other] No shadow troops { AT($area) }: { $have } of { $need } locations
    }
part-clear = No shadow troops or strongholds { AT($area) }: { $have } of { $need } locations
part-occupied = A friendly troop everywhere { AT($area) }: { $have } of { $need } locations
part-occupied-by = { COUNT($subject) } everywhere { AT($area) }: { $have } of { $need } locations
part-present = { NAME($subject) } { AT($area) }
part-gathered =
    { $have } of { $need } { $need ->
        [one] character
       *[other] characters
    } { AT($area) }
part-symbols = { $have } of { $need } { NAME($subject) }
part-others_done =
    { $have } of { $need } other { $need ->
        [one] objective
       *[other] objectives
    } complete

## Why an action is not open. A key that goes on with an action is used for just that one

obstacle-not_their_turn = It is not this character's time to act.
obstacle-shut_out = The other character has acted since, so this one is done for the turn.
obstacle-no_actions_left = This character has no actions left this turn.
obstacle-used = Already used this turn.
obstacle-cost = Not enough symbols to pay for it.
obstacle-price = It costs { COUNT($cost) }.
obstacle-cost-muster = It costs 1 Friendship.
obstacle-wrong_place = It cannot be done in this location.
obstacle-conditions = The objective's conditions are not yet met.
obstacle-no_options = There is nothing to use it on now.
obstacle-no_options-travel = No toll from here can be paid.
obstacle-no_options-fellowship = Neither player has a card of this region that may be passed.
obstacle-no_options-prepare = No card in hand can become a token here.
obstacle-solo = A solo game has no Fellowship action.
obstacle-no_partner = No other player's character is here.
obstacle-not_in_haven = It can be done only in a haven.
obstacle-no_muster_here = No army musters in this location.
obstacle-no_command = No troops will follow Gollum.
obstacle-empty_supply = The supply has no more of these tokens.
obstacle-empty_supply-muster = The supply has no more troops of this army.
obstacle-no_friendly_troops = There are no friendly troops here.
obstacle-no_shadow_troops = There are no shadow troops here.
obstacle-no_stronghold = There is no stronghold here to capture.
obstacle-shadow_troops_remain = Shadow troops still hold this location.
obstacle-no_objective_complete = No objective is complete yet.
obstacle-no_nazgul = This region has no Nazgûl to send to Mordor.
obstacle-frodo_absent = Frodo is not here.
