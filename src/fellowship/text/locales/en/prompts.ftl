## The turn

prompt-actions =
    { $actions ->
        [0] No action is left to take. End the actions, or play something first.
       *[other] Choose an action.
    }
prompt-before_draw =
    { $lacking ->
        [0] Draw the player cards, or play something first.
       *[other] The player deck is running out, so the draw costs { COUNT("hope", $lacking) }. Draw, or play something first.
    }
prompt-before_shadow_card = Flip the next shadow card, or play something first.
prompt-order_darkenings = Two Skies Darken cards! Which comes first?
prompt-between_darkenings = Next comes { NAME($card) }. Go on, or play something first.
prompt-hand_limit =
    { $seat } holds { $excess } { $excess ->
        [one] card
       *[other] cards
    } too many: discard { $excess }.{ $events ->
        [0] { "" }
       *[other] { " " }Playing an event counts too.
    }
prompt-pay = { NAME($cause) }: { $seat } must spend { COUNT($cost) }. Which card or token goes next?
prompt-rewards = Several objectives are complete. Which reward comes next?

## Travel, dice and troops

prompt-travel_party = Who goes with { NAME($leader) } { TO($destination) }?
prompt-conceal = Frodo is going { TO($destination) }. Hide him, or risk a search there?
prompt-alter_roll = Accept the roll, or use something on it first.
prompt-optional_battle = Give battle { AT($location) }? It will draw the Eye.
prompt-casualties =
    Choose who falls { AT($location) }: { $count } { $count ->
        [one] troop
       *[other] troops
    } to lose.
prompt-add_troops = You may add up to { COUNT($army, $most) } { AT($location) }.
prompt-send_troops = You may gather troops { AT($destinations) }.

## Nazgûl

prompt-summon = Choose a Nazgûl to fly { TO($destination) } ({ $left } to go).
prompt-deploy = The Eye calls a Nazgûl { TO($destination) }. From which of the largest groups?
prompt-hunt = The nearest Nazgûl closes in on Frodo. Which one, and by which way?

## What several cards share

prompt-arrange_player_cards =
    { $depth ->
        [0] Which card goes on top of the player deck?
       *[other] Which card goes under that one?
    }
prompt-arrange_shadow_cards =
    { $depth ->
        [0] Which card goes on top of the shadow deck?
       *[other] Which card goes under that one?
    }
prompt-take_trophy = { NAME($objective) }: put the fallen shadow troop on the card?

## What a real table rolled or drew

prompt-throw =
    { $dice ->
        [one] What does the die show?
       *[other] Enter { $dice } dice. What does the next one show?
    }
prompt-seed_shadow = Set-up: which shadow card was drawn?
prompt-deal_card = Which card was { $seat } dealt?
prompt-draw_card = Which player card was drawn?
prompt-flip_shadow_card = Which shadow card was flipped?
prompt-show_back = Which back does the shadow deck show now?
prompt-reveal_player_card = Which player card was revealed?
prompt-reveal_shadow_card = Which shadow card was revealed?
