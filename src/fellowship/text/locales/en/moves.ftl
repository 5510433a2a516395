## Buttons. "move-<prompt>-<verb>" is used, where there is one, instead of "move-<verb>".
## A further part of a key is a variant, which `insight.label_fields` picks

move-by = { NAME($character) }: { $label }
move-told = { $player } — { $label }
move-chance = { NAME($result) }
move-decline = Decline
move-done = Done
move-pick_character = { NAME($character) }
move-pick_location = { NAME($location) }
move-pick_region = { NAME($region) }

## The turn

move-end_actions = End the actions
move-draw = Draw the player cards
move-flip = Flip a shadow card
move-go_on = Go on
move-resolve_first = Begin with { NAME($card) }
move-play = Play { NAME($card) }
move-play-hope = Play { NAME($card) } to raise hope
move-play-reroll = Play { NAME($card) } to reroll dice
move-discard = Discard { NAME($card) }
move-spend_token = Spend a { NAME($symbol) } token
move-spend_card = Spend the card { NAME($card) }
move-reward = Take the reward of { NAME($objective) }

## The six actions

move-travel = Travel { TO($location) }
move-fellowship = Give or take { NAME($card) }, in fellowship with { NAME($partner) }
move-fellowship-give = Give { NAME($card) } to { NAME($partner) }
move-fellowship-take = Take { NAME($card) } from { NAME($partner) }
move-prepare = Prepare with { NAME($card) }, for a token
move-muster =
    Muster { $count } { $count ->
        [one] troop
       *[other] troops
    }
move-muster-army = Muster { COUNT($troops, $count) }
move-attack =
    Attack with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
move-capture = Capture for { COUNT($cost) }
move-bring = Bring { NAME($character) }
move-bring_troops = Bring { COUNT($army, $count) }
move-bring_all = Bring everyone
move-bring_all-characters = Bring everyone: { NAME($characters) }
move-bring_all-troops = Bring everyone: { COUNT($troops) }
move-bring_all-both = Bring everyone: { NAME($characters) }, with { COUNT($troops) }
move-set_out = Set out
move-sneak = Spend 1 Stealth to pass unseen
move-risk_search = Risk a search
move-risk_search-safe = Go openly, as nobody searches there

## Dice

move-accept_roll = Accept the roll
move-reroll = Spend 1 Resistance to reroll { NAME($face) }
move-show_valor = Spend 1 Valor to remove a shadow troop
move-give_battle =
    Give battle with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
move-optional_battle-decline = Do not give battle
move-lose_troop = Lose { COUNT($army) } { AT($location) }

## Troops and Nazgûl

move-add_troops =
    { $count ->
        [0] Add no troops
       *[other] Add { COUNT($army, $count) } { AT($location) }
    }
move-send_troops = Move { COUNT($army, $count) } { FROM($origin) } { TO($destination) }
move-send_shadow = Move { COUNT("shadow", $count) } { TO($destination) }
move-remove_shadow =
    { $count ->
        [0] Remove no troops
       *[other] Remove { COUNT("shadow", $count) } { AT($location) }
    }
move-fly = Move a Nazgûl { FROM($origin) } { TO($destination) }

## What several cards share

move-put_next = Put { NAME($card) } next
move-take_token = { $player } takes a { NAME($symbol) } token
move-put_on_card = Put the troop on the card
move-take_trophy-decline = Leave it in the supply
