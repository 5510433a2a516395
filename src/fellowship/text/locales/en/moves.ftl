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
move-reroll_dice = Reroll { NAME($faces) }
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

## Characters' abilities

move-sams_aid = Spend 1 Friendship to cancel { NAME($face) }
move-put_on_the_ring = Put on the Ring, drawing the Eye
move-temptation-decline = Keep the Ring off
move-loyal_friend = Take a Friendship token
move-distract = Distract the Nazgûl
move-distract-region = Distract the Nazgûl, luring them { TO($lured_to) }
move-lure-done = Lure no more
move-give_us_a_song = Sing to raise hope
move-ranger_of_the_north = Reroll { NAME($face) } for free
move-anduril = Slay a shadow troop with Andúril
move-send_aid-decline = Send no aid
move-ambush = Spend 1 Stealth to turn { NAME($face) } into Rout
move-wisdom_of_the_eldar = Take back { NAME($card) }
move-lady_of_light = Draw an event that was left out
move-mirror_of_galadriel = Look into the Mirror
move-nenya = Reroll { NAME($face) } with Nenya
move-shadowfax = Ride Shadowfax { TO($location) }
move-light_and_flame = Spend 1 Valor to make the dice { NAME($faces) }
move-dwarven_craft = Take a Valor token
move-slinker = Take back { NAME($card) }
move-cunning-decline = Leave them be
move-walk_silently = Take a Stealth token
move-sure_shot = Shoot a shadow troop { AT($location) }
move-sure_shot_at_nazgul = Shoot a Nazgûl, sending it to Mordor
move-look = Look at the top shadow card
move-keen_sight-decline = Do not look

## Events and special shadow cards

move-put_next = Put { NAME($card) } next
move-keep = Keep { NAME($card) }
move-keep_foreseen-decline = Keep none
move-take_token = { $player } takes a { NAME($symbol) } token
move-give_token = { $giver } gives { $receiver } a { NAME($symbol) } token
move-turn_into_token = Turn { NAME($card) } into a token
move-council_gift-decline = Leave things as they are
move-council_party-bring = Summon { NAME($character) }
move-council_party-bring_all = Summon everyone
move-council_party-bring_all-characters = Summon everyone: { NAME($characters) }
move-council_party-set_out = Begin the Council
move-share_lembas-pick_character = Give the lembas to { NAME($character) }
move-eagles_rider-pick_character = Have the Eagles carry { NAME($character) }
move-eagles_flight-pick_location = Fly { TO($location) }
move-cloak_wearer-pick_character = Put the cloak on { NAME($character) }
move-cloaked_way-pick_location = Travel { TO($location) }
move-cloaked_way-pick_location-toll = Travel { TO($location) }, for a toll of { COUNT($cost) }
move-cloaked_way-done = Stop here
move-first_rider-pick_location = Horses for everyone { AT($location) }
move-first_rider-pick_location-riders = Horses for { NAME($characters) } { AT($location) }
move-gallop-pick_location = Ride { TO($location) }
move-gallop-done = Stop here
move-ents_march-pick_location = March { TO($location) }
move-ents_march-decline = Stay in Fangorn Forest
move-confused_host-pick_location = Scatter the shadow troops { AT($location) }
move-rallying_point-pick_location = Gather troops { AT($location) }
move-haven_in_need-pick_location = Send help { TO($location) }
move-gaze-pick_region = Draw the Eye and Nazgûl { TO($region) }
move-answer_drums-pick_location = Add a shadow troop { AT($location) }
move-give_up_troops = Lose { $tribute } friendly troops
move-give_up_goods = { $player } gives up { $tribute } cards or tokens
move-give_up_hope = Lose 1 hope
move-forfeit-spend_token = Give up a { NAME($symbol) } token

## Objectives

move-destroy_the_ring = Destroy the One Ring
move-blessing_of_the_elves = Attain the blessing of the Elves
move-challenge_sauron = Challenge Sauron
move-confront_the_balrog = Confront the Balrog, and fall with it
move-free_theoden = Free Théoden's mind
move-arwens_banner = Unfurl the banner
move-unseat_denethor = Unseat Denethor
move-shelobs_lair = Enter Shelob's lair
move-ride_to_erech = Ride to Erech and summon the Dead, as corsairs land at Pelargir
move-pledge = Pledge loyalty
move-pledge-card = Pledge loyalty, discarding { NAME($pledged) }
move-face_the_nazgul = Spend { COUNT($face_the_nazgul) } to turn { NAME($face) } into Nazgûl
move-resist_the_balrog = Spend 1 Resistance to cancel { NAME($face) }
move-defy_the_balrog = Spend 1 Valor to save 1 hope
move-strike_shelob = Spend 1 Valor to cancel { NAME($face) }
move-endure_shelob = Spend 1 Friendship to save 1 hope
move-put_on_card = Put the troop on the card
move-take_trophy-decline = Leave it in the supply
move-banish = Remove from the game: { NAME($card) }
move-banish_shadow_cards-done = Put the rest back
move-elves_meeting_place-pick_location = Gather { AT($location) }
move-elves_meeting_place-decline = Leave them where they are
