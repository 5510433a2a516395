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
prompt-pursuit = The nearest Nazgûl chase the Eagles { TO($destination) }. Which flies next?
prompt-lure = Choose a Nazgûl to lure { TO($destination) }.
prompt-hunt = The nearest Nazgûl closes in on Frodo. Which one, and by which way?

## Characters

prompt-temptation = A search is coming. Put on the Ring? It hides Frodo from shadow troops, but costs 1 hope and draws the Eye.
prompt-send_aid = Arwen may send an Elven troop to a character { AT($region) }.
prompt-keen_sight = Legolas may look at the top shadow card.
prompt-cunning = Gollum may lead a shadow troop away to an adjacent location.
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

## Events

prompt-keep_foreseen = You may keep one of the cards that Elrond foresaw.
prompt-choose_gift =
    { $players ->
        [1] Which token is the gift of the Elves?
       *[other] Who takes the gift of the Elves, and which token is it?
    }
prompt-share_lembas = Who eats the lembas, for { $extra_actions } free actions?
prompt-sing_to_the_dice = Which dice does Tom Bombadil reroll?
prompt-council_party = Who comes to the Council in Rivendell?
prompt-council_gift =
    { $players ->
        [1] You may turn one region card into its token.
       *[other] The Council may end with a gift of one token.
    }
prompt-eagles_rider = Whom do the Eagles carry?
prompt-eagles_flight = Where do the Eagles carry { NAME($character) }?
prompt-cloak_wearer = Who puts on the Elven cloak?
prompt-cloaked_way = Where { AGREE($character, "does", "do") } { NAME($character) } slip away to?
prompt-first_rider = Where does the ride begin? Everyone there takes a horse.
prompt-gallop = Where { AGREE($characters, "does", "do") } { NAME($characters) } ride?
prompt-confused_host = Where do the shadow troops get conflicting orders?
prompt-scatter = Send the shadow troops { AT($location) } to adjacent locations.
prompt-wake_ents = The Ents wake: add up to { COUNT($army, $most) } { AT($location) }.
prompt-ents_march = Do the Ents march out of Fangorn Forest?
prompt-ent_party = Who goes with the Ents { TO($destination) }?
prompt-rallying_point = Where does Gwaihir's news gather the troops?
prompt-rally = Move troops { TO($destinations) } from adjacent locations.
prompt-quarrel = Where do the Orcs fall out?
prompt-gaze = To which region does the palantír draw the Eye?
prompt-haven_in_need = Which haven sends the Red Arrow for help?
prompt-relief =
    { $gone ->
        [0] Move up to { $room } troops { TO($destinations) } from one other haven.
       *[other] You may move { $room } more { TO($destinations) } from the same haven.
    }
prompt-answer_drums = The supply is short of shadow troops. Which stronghold gets one?
prompt-sarumans_price = Saruman's wheels are turning. Which price do you pay?
prompt-disband = Choose a friendly troop to lose ({ $left } to go).
prompt-forfeit = { $seat } gives up a card or a token ({ $left } to go).

## Objectives

prompt-share_blessing = There are too few Friendship tokens for all. Who takes one?
prompt-elves_meeting_place = The Elves of Mirkwood may gather in one of its locations.
prompt-last_stand = How many shadow troops { AT($location) } fall with Boromir?
prompt-take_trophy = { NAME($objective) }: put the fallen shadow troop on the card?
prompt-banish_shadow_cards = You may remove any of these shadow cards from the game.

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
prompt-draw_boxed_event = Which of the events that were left out does { $seat } draw?
prompt-replace_boromir = Which character takes Boromir's place?
