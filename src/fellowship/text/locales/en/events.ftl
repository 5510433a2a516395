## The log. A key that goes on with a cause, ability or roll is used for just that one

event-sentence = { $what }.
event-sentence-with-cause = { $what } — { NAME($cause) }.
event-turn_began = { $player }'s turn begins
event-turn_began-solo = It is the turn of { NAME($character) }
event-actions_granted =
    { NAME($character) } { AGREE($character, "gains", "gain") } { $count } free { $count ->
        [one] action
       *[other] actions
    }

## Actions and abilities

event-ability_used = { NAME($character) } { AGREE($character, "uses", "use") } “{ NAME($ability) }”
event-ability_used-fellowship = { NAME($character) } { AGREE($character, "shares", "share") } in fellowship
event-ability_used-prepare = { NAME($character) } { AGREE($character, "prepares", "prepare") }
event-ability_used-muster = { NAME($character) } { AGREE($character, "musters", "muster") } troops
event-ability_used-attack = { NAME($character) } { AGREE($character, "attacks", "attack") }
event-ability_used-reroll = { NAME($character) } { AGREE($character, "resists", "resist") } the roll
event-ability_used-show_valor = { NAME($character) } { AGREE($character, "joins", "join") } the fight

## Characters

event-travelled = { NAME($characters) } { AGREE($characters, "travels", "travel") } { FROM($origin) } { TO($destination) }
event-travelled-leading = { NAME($characters) } { AGREE($characters, "leads", "lead") } { COUNT($troops) } { FROM($origin) } { TO($destination) }
event-travelled-troops = The Free Peoples move { COUNT($troops) } { FROM($origin) } { TO($destination) }
event-character_left = { NAME($character) } { AGREE($character, "falls", "fall") } { AT($location) } and { AGREE($character, "leaves", "leave") } the board
event-character_drawn = { $player } takes on { NAME($character) }
event-character_arrived = { NAME($character) } { AGREE($character, "appears", "appear") } { AT($location) }

## Troops

event-troops_added =
    { COUNT($army, $count) } { $count ->
        [one] gathers
       *[other] gather
    } { AT($location) }
event-troops_lost = The Free Peoples lose { COUNT($troops) } { AT($location) }
event-shadow_added =
    { COUNT("shadow", $count) } { $count ->
        [one] appears
       *[other] appear
    } { AT($location) }
event-shadow_added-skies_darken =
    Under the darkness, { COUNT("shadow", $count) } { $count ->
        [one] appears
       *[other] appear
    } { AT($location) }
event-shadow_removed =
    { COUNT("shadow", $count) } { $count ->
        [one] falls
       *[other] fall
    } { AT($location) }
event-shadow_moved =
    { COUNT("shadow", $count) } { $count ->
        [one] marches
       *[other] march
    } { FROM($origin) } { TO($destination) }
event-haven_fell = The haven { AT($location) } falls to the shadow
event-captured = { NAME($character) } { AGREE($character, "captures", "capture") } { ACC($location) }, which is now a haven

## The Nazgûl and the Eye

event-nazgul_moved =
    { $count ->
        [one] A Nazgûl flies
       *[other] { $count } Nazgûl fly
    } { FROM($origin) } { TO($destination) }
event-nazgul_moved-hunt = A Nazgûl hunts Frodo, flying { FROM($origin) } { TO($destination) }
event-nazgul_moved-deploy = The Eye calls a Nazgûl { FROM($origin) } { TO($destination) }
event-nazgul_moved-recall =
    Sauron recalls { $count ->
        [one] a Nazgûl
       *[other] { $count } Nazgûl
    } { FROM($origin) } to Mordor
event-nazgul_slain =
    Éowyn slays { $count ->
        [one] a Nazgûl
       *[other] { $count } Nazgûl
    } { AT($region) }
event-eye_moved = The Eye turns { TO($destination) }
event-eye_moved-attack = The attack draws the Eye { TO($destination) }
event-eye_moved-capture = The capture draws the Eye { TO($destination) }
event-eye_moved-eye = The Eye seeks Frodo and turns { TO($destination) }
event-eye_moved-skies_darken = The Eye seeks Frodo and turns { TO($destination) }

## Hope and threat

event-hope_lost = Hope falls by { $amount }, to { $hope }
event-hope_lost-search = The search wears Frodo down: hope falls by { $amount }, to { $hope }
event-hope_lost-skies_darken = The Eye is already on Frodo: hope falls by { $amount }, to { $hope }
event-hope_lost-haven_fell = With the haven lost, hope falls by { $amount }, to { $hope }
event-hope_lost-empty_deck = The player deck has run out: hope falls by { $amount }, to { $hope }
event-hope_lost-empty_supply = The supply has no more shadow troops: hope falls by { $amount }, to { $hope }
event-hope_gained = Hope rises by { $amount }, to { $hope }
event-hope_gained-capture = With the new haven, hope rises by { $amount }, to { $hope }
event-threat_rose = The threat marker moves on: { $rate } shadow cards a turn

## Cards and tokens

event-card_drawn = { $player } draws { NAME($card) }
event-card_revealed = The player deck shows { NAME($card) }
event-card_taken = { $player } takes { NAME($card) }
event-card_passed = { $giver } gives { NAME($card) } to { $receiver }
event-card_discarded = { $player } discards { NAME($card) }
event-card_discarded-toll = { $player } pays the toll with { NAME($card) }
event-card_discarded-sneak = { $player } discards { NAME($card) } to get Frodo through unseen
event-card_discarded-hand_limit = { $player } has too many cards and discards { NAME($card) }
event-event_played = { $player } plays { NAME($card) }
event-tokens_gained =
    { $player } takes { $count ->
        [one] a { NAME($symbol) } token
       *[other] { $count } { NAME($symbol) } tokens
    }
event-token_spent = { $player } spends a { NAME($symbol) } token
event-token_spent-toll = { $player } pays the toll with a { NAME($symbol) } token
event-token_spent-sneak = { $player } spends a { NAME($symbol) } token to get Frodo through unseen
event-token_passed = { $giver } gives { $receiver } a { NAME($symbol) } token

## The shadow's cards

event-skies_darkened = The skies darken over { ACC($location) }
event-shadow_deck_shuffled = The shadow discards are shuffled into the deck
event-shadow_deck_shuffled-empty_shadow_deck = The shadow deck is empty, so its discards are shuffled to form it anew
event-shadow_deck_shuffled-skies_darken =
    The shadow discards are shuffled back on top of the deck: { $count } { $count ->
        [one] card
       *[other] cards
    }
event-shadow_card_flipped = Shadow card: { NAME($card) }
event-shadow_card_revealed = A shadow card is revealed: { NAME($card) }
event-shadow_card_removed = A shadow card leaves the game: { NAME($card) }
event-line_advanced = The deck shows the red flag: the shadow advances along the { NAME($line) }
event-line_reinforced = The deck shows the black banner: reinforcements are sent { TO($location) }

## Dice

event-roll_began =
    Battle { AT($location) }, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
event-roll_began-attack =
    Battle is joined { AT($location) }, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
event-roll_began-search =
    The enemy searches for Frodo { AT($location) }, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
event-roll_began-eye =
    The Eye is on Frodo, and searches for him { AT($location) } with { $dice } { $dice ->
        [one] die
       *[other] dice
    }
event-roll_began-ordeal = An ordeal { AT($location) }, with { $dice } dice
event-dice_changed = { NAME($removed) } { AGREE($removed, "is", "are") } cancelled
event-dice_changed-rerolled = { NAME($removed) } { AGREE($removed, "is", "are") } rolled again
event-dice_changed-turned = { NAME($removed) } { AGREE($removed, "becomes", "become") } { NAME($added) }
event-roll_ended = The roll stands: { NAME($faces) }
event-roll_ended-empty = No dice are left to count

## Objectives and the end

event-objective_advanced = Another shadow troop goes on the card of { NAME($objective) }
event-objective_completed = Objective complete: { NAME($objective) }
event-game_ended = Frodo's hope is gone, and the game is lost
event-game_ended-won = The Ring is destroyed, and Middle-earth is free
