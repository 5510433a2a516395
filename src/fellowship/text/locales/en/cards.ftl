## What the cards have in common

card-heading =
    .start = Starts
    .setup = Set-up
    .goal = To complete
    .rule = While open
    .reward = Reward
card-timing =
    .any = Any time
    .rolls = Any time, even during a roll
    .actions = During the actions phase
card-region = Spend it anywhere as 1 { NAME($symbol) }, Prepare with it for a token, or pass it in Fellowship { AT($region) }.

## Characters: an attribute for each ability, in the card's order

card-frodo_sam =
    .elronds_support = Once a turn: when he Prepares in a haven of the card's region, also take a Friendship token.
    .sams_aid = After a search roll, spend { COUNT($cost) } to cancel a Weary or Exposed, as often as you like.
    .put_on_the_ring = Before a search, you may lose { COUNT("hope", $ring_hope) } and move the Eye to his region: shadow troops then add no dice.
card-merry_pippin =
    .loyal_friend = Action, once a turn: take a Friendship token.
    .distract = Any time, if their region has fewer than { $crowd } Nazgûl: spend { COUNT($cost) } to move up to { $lured } Nazgûl there from anywhere.
    .give_us_a_song = Action, with Frodo present: spend { COUNT($cost) } to gain { COUNT("hope", $song_hope) }.
card-aragorn =
    .ranger_of_the_north = At a search in his location, reroll one die for free.
    .captain_of_the_west = At a battle in his location, each Rout removes { COUNT("shadow", $routed) }.
    .anduril = Action, once a turn, if any objective is complete: remove a shadow troop where he stands.
card-arwen =
    .evenstar = She musters { NAME($army) } without spending Friendship.
    .send_aid = When she Prepares, you may move an Elven troop from her location to any character in the card's region.
    .give_counsel = Once a turn, in a haven: her Fellowship may pass a card of any region. Solo, her Prepare may use one.
card-boromir =
    .heir_to_the_steward = He musters troops of { NAME($army) } without spending Friendship.
    .hero_of_gondor = His Capture costs 1 Valor less.
    .tempted_by_power = No Resistance card passes in a Fellowship that he is part of.
card-eomer =
    .rider_of_rohan = Once a turn, during his actions: one Travel uses up no action.
    .marshal_of_the_mark = At a battle in his location with a Rohirrim troop, the dice remove 1 friendly troop fewer.
card-eowyn =
    .shield_maiden_of_rohan = She musters { NAME($army) } without spending Friendship.
    .no_living_man_am_i = At a battle in her location, a Nazgûl face costs no troops: it removes a Nazgûl in her region from the game.
card-faramir =
    .ambush = After he Travels with a troop, he may at once Attack for no action. In that battle, spend { COUNT($cost) } to turn a die to Rout, as often as you like.
    .stealthy = A special path costs him 1 symbol less. Hiding Frodo costs the same.
    .wisdom_of_the_eldar = Action, once a turn, in a haven: take that region's Resistance card from the discard pile.
card-galadriel =
    .lady_of_light = Any time, in a haven: spend { COUNT($cost) } to draw a random event that was left out at set-up.
    .mirror_of_galadriel = Action: reveal the top { $mirrored } player cards and put them back in any order.
    .nenya = At a battle in her location with an Elven troop, reroll one die for free.
card-gandalf =
    .mithrandir = His Muster adds up to { $musters_up_to } troops.
    .shadowfax = Travelling alone, he may go two steps in one action, neither on a special path.
    .light_and_flame = At a battle in his location, spend { COUNT($cost) } to set a die to any face, as often as you like.
card-gimli =
    .son_of_gloin = He musters { NAME($army) } without spending Friendship.
    .dwarven_craft = Action, once a turn: take a Valor token.
card-gollum =
    .outcast = He cannot Muster, Attack or Capture, or bring troops when he Travels.
    .they_tricks_us = Lose { COUNT("hope", $tricked_hope) } whenever he, Frodo or friendly troops arrive in a location that then holds all three.
    .guide = A search in his location has { $dice_spared } dice fewer.
    .slinker = Action, once a turn: take any Stealth card from the discard pile.
    .cunning = He may Prepare outside a haven. When he Prepares, you may move a shadow troop from his location to an adjacent one, with no battle.
card-legolas =
    .walk_silently = Action, once a turn: take a Stealth token.
    .sure_shot = Any time: spend { COUNT($cost) } to remove a shadow troop from his or an adjacent location, or to send a Nazgûl in his region to Mordor.
    .keen_sight = Once a turn: when he Prepares, you may look at the top shadow card.

## Events

card-conflicting_orders = Move all the shadow troops in one location to adjacent ones, split as you like. No battles follow, but havens may fall.
card-council_of_elrond = Move any characters to Rivendell, with no troops and no search. One player with a character there may then give another a token. Solo: turn a region card into its token instead.
card-eagles = Move one character anywhere. If it is Frodo, the Eye and the { $pursuers } nearest Nazgûl move to his new region, and a search follows.
card-elronds_foresight = The current player reveals the top { $revealed } player cards, may keep one that is not Skies Darken, and puts the rest back in any order.
card-elven_cloaks = One character Travels alone up to { $travels } times, with no search.
card-entmoot = Add up to { COUNT("elven", $added) } to Fangorn Forest. If you add any, they and any characters there may then move together to an adjacent location, with no toll, search or battle.
card-gifts_from_the_elves = Any one player takes a token of any symbol.
card-gwaihir = Move one or more friendly troops into one location from adjacent ones, by no special path. You may then give battle there, which draws the Eye.
card-lembas = One of the current player's characters gets { $extra_actions } extra actions.
card-orc_infighting = Remove up to { COUNT("shadow", $removed) } from one location.
card-palantir = Move the Eye to any character's region, then move any { $summoned } Nazgûl there from elsewhere.
card-red_arrow = Move up to { $moved } friendly troops from one haven to another. You may then give battle there, which draws the Eye.
card-rohan_lends_horses = All the characters in one location Travel together up to { $travels } times, with no troops and by no special path. With Frodo, each step ends in a search that Stealth cannot prevent.
card-tom_bombadil = Gain { COUNT("hope", $hope) }. Or, played during a roll, reroll up to { $rerolled } of its dice together.

## The shadow's cards

card-advance = Each shadow troop on the { NAME($line) } moves one step. Then battle wherever on it both sides stand.
card-reinforce = Add a shadow troop { AT($location) }, unless that is a haven. Battle if both sides are there. Then the order below.
card-order-eye = The Eye moves to Frodo's region. If it is there already, roll a search.
card-order-hunt = The two nearest Nazgûl outside Frodo's region each move one region closer to him.
card-order-deploy = { $count } Nazgûl move to the Eye's region: from Mordor, or else from the largest group.
card-darkening =
    .threat = Move the threat marker one space.
    .eye = If the Eye is in Frodo's region, lose { COUNT("hope", $hope) }. Otherwise move it there.
    .troops = Add { COUNT("shadow", $count) } { AT($location) }. Battle if friendly troops are there.
    .shuffle = Shuffle the shadow discard pile onto the top of the shadow deck.
card-drums_of_war = Add a shadow troop to every stronghold in Mordor. If the supply is short, choose which get one.
card-wheels_of_saruman = Choose one: remove any { $tribute } friendly troops from the board; one player gives up { $tribute } cards or tokens, in any mix; or lose { COUNT("hope", $hope) }.

## Objectives. Needs, held and extra troops, and reward tokens and hope are added from the engine

card-needs = { NAME($character) } { AGREE($character, "is", "are") } in the game.
card-held = Put { COUNT($troops) } from the supply on this card.
card-extra-shadow = Add { COUNT("shadow", $count) } { AT($location) }.
card-held-return = The troops on this card return to the supply.
card-reward-tokens =
    The current player takes { $count ->
        [one] a { NAME($symbol) } token.
       *[other] { $count } { NAME($symbol) } tokens.
    }
card-reward-hope = Gain { COUNT("hope", $count) }.
card-destroy_the_ring =
    .goal = With every other objective complete, Frodo's action { AT($location) }: spend { COUNT($cost) } and roll a search, with an extra die for each hope missing from the track. Some hope must be left.
    .reward = You win the game.
card-blessing_of_the_elves =
    .goal = Action { AT($location) }, with another character present: spend { COUNT($cost) }.
    .reward = Each player with a character { AT($location) } takes a Friendship token.
card-staff_is_broken =
    .goal = Isengard is a haven, and Rohan has no shadow troops or strongholds.
card-challenge_sauron =
    .goal = Action { AT($location) }, with at least { COUNT($troops) } there.
    .reward = The Eye moves to Ithilien, and every shadow troop in Mordor moves to Udûn.
card-confront_the_balrog =
    .goal = Gandalf's action { AT($location) }: roll { $dice } battle dice. Overrun costs { $overrun } hope, Exchange { $exchange }, Nazgûl { $nazgul }. Spend { COUNT($resist_the_balrog) } to cancel a die, or { COUNT($defy_the_balrog) } to save 1 hope, as often as you like.
    .reward = Gandalf leaves the board. At the next Skies Darken card he returns in Lórien and you gain { COUNT("hope", $return_hope) }. From then on, 1 Valor lets him set any number of a battle's dice.
card-oathbreakers =
    .goal = Aragorn has made the ride, and Gondor has no shadow troops or strongholds.
    .rule = The ride, once: Aragorn Travels from Edoras to Erech with no toll. Then add { COUNT("shadow", $corsairs) } to Pelargir, move all of Umbar's there, and add up to { COUNT("gondor", $added) } to Erech.
card-subdue_umbar =
    .goal = Umbar is a haven. Or Haradwaith has no shadow troops, and a friendly troop in every location.
    .reward = Move any friendly troops from Haradwaith to Pelargir.
card-ride_with_the_eored =
    .goal = This card holds { COUNT("shadow", $count) }.
    .rule = When Éomer's Attack with a Rohirrim troop removes shadow troops, you may put one on this card: at most one for Rohan and one for each region that borders it.
    .reward = They return to the supply.
card-free_theoden =
    .goal = Action { AT($location) }, with another character present: spend { COUNT($cost) }.
    .reward = Add up to { COUNT("rohirrim", $added) } to Edoras.
card-frecas_heirs =
    .goal = Dunland is a haven with at least { COUNT($troops) }.
    .rule = Dunland may be Captured like a stronghold, for { COUNT($capture) } or for { COUNT($other_price) }.
    .reward = You may add a Rohirrim troop to Dunland.
card-shieldmaiden =
    .goal = Éowyn has removed { $count } Nazgûl from the game, and Rohan has no shadow troops or strongholds.
    .rule = At a battle in her location, her player may spend { COUNT($face_the_nazgul) } to turn a die to Nazgûl.
card-that_makes_six =
    .goal = This card holds { COUNT("shadow", $count) }.
    .rule = Each shadow troop that Sure Shot removes may go on this card.
    .reward = They return to the supply.
card-arwens_banner =
    .goal = Arwen's action { AT($location) }, while it is a haven with a troop of each of the four armies: spend { COUNT($cost) }.
card-lay_bare_the_pits =
    .goal = Dol Guldur is a haven with at least { COUNT($troops) }.
    .rule = Galadriel may Capture it for { COUNT($other_price) } instead.
    .reward = If Galadriel is there, gain { COUNT("hope", $her_hope) }.
card-light_to_mirkwood =
    .goal = Mirkwood has no shadow troops, and an Elven troop in every location.
    .reward = Move any Elven troops in Mirkwood to one of its locations.
card-boromirs_honor =
    .goal = A battle removes the last friendly troop where Boromir stands with another character.
    .reward = Remove up to { COUNT("shadow", $removed) } there. Boromir leaves the game. After the next objective's reward, his player gets a random unused character.
card-secure_the_anduin =
    .goal = Osgiliath is a haven.
    .rule = Faramir may Capture it like a stronghold, for { COUNT($capture) } or for { COUNT($other_price) }.
    .reward = You may add a Gondor troop to Osgiliath.
card-unseat_denethor =
    .goal = Action { AT($location) }, with another character present: spend { COUNT($cost) }.
    .reward = Add up to { COUNT("gondor", $added) } to Minas Tirith.
card-infiltrate_morgul =
    .goal = Minas Morgul is a haven.
    .rule = It may be Captured for { COUNT($other_price) } instead.
    .reward = Reveal the top { $revealed } shadow cards, remove any of them from the game, and put the rest back in any order.
card-avenge_balin =
    .goal = Moria is a haven with at least { COUNT($troops) }.
    .reward = Move any Dwarven troops on the board to Moria. If it then has { $host } or more, the current player takes { $tokens } Valor tokens.
card-dwarven_lands =
    .goal = Ered Luin has at least { COUNT($troops) } and no shadow troops, and Dale has no shadow troops or strongholds.
card-rangers_secure_eriador =
    .goal = Eriador has no shadow troops or strongholds, and a friendly troop in every location.
    .reward = Move any friendly troops in Eriador to the Weather Hills or Tharbad, split as you like.
card-hobbits_pledge =
    .goal = Merry & Pippin have pledged to { $pledges } different armies.
    .rule = Their action, in a haven that musters an army not yet pledged: discard that region's Friendship card, and put a Friendship token from the supply on this card.
    .reward = Their player takes those tokens.
card-shelobs_lair =
    .setup = Unless you play solo, he is not dealt to Frodo's player.
    .goal = Frodo's action { AT($location) }, with Gollum present: roll { $dice } battle dice. Overrun costs { $overrun } hope, Exchange { $exchange }, Nazgûl { $nazgul }, and each Resistance card or token of Gollum's player 1 more (solo: cards only). Spend { COUNT($strike_shelob) } to cancel a die, or { COUNT($endure_shelob) } to save 1 hope, as often as you like.
    .reward = If no hope was lost, Frodo gets 1 extra action.

## What is said instead in a solo game

card-solo-region = Spend it anywhere as 1 { NAME($symbol) }, or Prepare with it { AT($region) } for a token.
card-solo-arwen =
    .give_counsel = Once a turn, in a haven: her Prepare may use a card of any region.
card-solo-boromir =
    .tempted_by_power = No effect in a solo game.
card-solo-council_of_elrond = Move any characters to Rivendell, with no troops and no search. With a character there, you may then turn a region card into its token.
card-solo-gifts_from_the_elves = Take a token of any symbol.
card-solo-elronds_foresight = Reveal the top { $revealed } player cards. You may keep one that is not Skies Darken. Put the rest back in any order.
card-solo-lembas = Frodo or this turn's other character gets { $extra_actions } extra actions.
card-solo-wheels_of_saruman = Choose one: remove any { $tribute } friendly troops from the board; give up { $tribute } cards or tokens, in any mix; or lose { COUNT("hope", $hope) }.
card-solo-blessing_of_the_elves =
    .reward = Take a Friendship token.
card-solo-shelobs_lair =
    .setup = He is one of your characters.
    .goal = Frodo's action { AT($location) }, with Gollum present: roll { $dice } battle dice. Overrun costs { $overrun } hope, Exchange { $exchange }, Nazgûl { $nazgul }, and each Resistance card in your hand 1 more. Spend { COUNT($strike_shelob) } to cancel a die, or { COUNT($endure_shelob) } to save 1 hope, as often as you like.
