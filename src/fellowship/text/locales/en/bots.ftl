## Why a step is made. "Rather than" is what the turn would come to without it

reason-ring =
    { $dice ->
        [0] Destroys the Ring, with no die left to roll.
       *[other] Wins the game if hope outlasts the last search: { $count }%, before you pay to change a die.
    }
reason-ordeal = Completes “{ $title }” if hope lasts: the dice cost { $count } on average, before you pay to change any.
reason-completes =
    Completes “{ $title }”: { $count ->
        [0] now the Ring may be destroyed
        [one] one more objective, and the Ring may be destroyed
       *[other] { $count } more objectives, and the Ring may be destroyed
    }.
reason-captures = A haven { AT($subject) } brings hope, and shadow cards add no more troops there.
reason-hope = Hope is { $count } rather than { $was }; each point missing adds a die at Mount Doom.
reason-part = For “{ $title }”. { $part }.
reason-feat = This battle may count for “{ $title }”. { $part }.
reason-nears = Makes ready for “{ $title }”. Still to be met: { $part }.
reason-approaches =
    For “{ $title }”: { NAME($who) } { AGREE($who, "ends", "end") } { $count ->
        [0] { AT($place) }
       *[other] { reason-steps } { FROM($place) }
    }{ $foes ->
        [0] {""}
       *[other] , facing { COUNT("shadow", $foes) }
    }.
reason-steps =
    { $count ->
        [one] a step
       *[other] { $count } steps
    }
reason-steps-away =
    { $count ->
        [0] there
       *[other] { reason-steps } away
    }
reason-clears = “{ $title }” needs the shadow driven { FROM($place) }.
reason-levies =
    “{ $title }” needs troops { AT($place) }{ $count ->
        [0] {""}
       *[other] , against { COUNT("shadow", $count) }
    }.
reason-price = { NAME($who) } then { AGREE($who, "has", "have") } { COUNT($symbol, $count) }, and “{ $title }” will take { $need }.
reason-resistance = Frodo then has { $count } of the { $need } Resistance that destroying the Ring takes.
reason-meeting = Frodo has { $held } of { $need } Resistance, and another can be passed to his player { AT($subject) }: { NAME($who) } { AGREE($who, "ends", "end") } { reason-steps-away }.
reason-courier = { NAME($subject) } can bring it to Frodo's player sooner, who has { $count } of the { $need } Resistance for the Ring.
reason-unloads = With { $count } cards, the giver's next draw would pass the limit of { $limit }.
reason-road =
    { $count ->
        [0] Frodo reaches Mount Doom.
        [one] Frodo's road to Mount Doom is one step long rather than { $was }.
       *[other] Frodo's road to Mount Doom is { $count } steps long rather than { $was }.
    }
reason-porter =
    Whoever is with Frodo can lead him on in their own turn: { NAME($subject) } { AGREE($subject, "ends", "end") } { $count ->
        [0] beside him
       *[other] { reason-steps-away }
    }.
reason-gathers =
    { NAME($who) } then { AGREE($who, "has", "have") } { COUNT($subject, $count) }: { $use ->
        [legolas] each pays for a Sure Shot, at a shadow troop or a Nazgûl
        [frodo_sam] each spares Frodo a search, and the tolls on his road come to { $tolls }
        [merry_pippin] each pays for a Muster, or draws 2 Nazgûl off Frodo
        [stealth] each spares Frodo a search when led, or pays a toll
        [friendship] each pays for a Muster
        [valor] each removes a shadow troop in battle, and 3 capture a stronghold
       *[resistance] each rerolls a die, and the Ring takes { $need }
    }.
reason-banks =
    { $tight ->
        [1] With { $count } cards, the draw would pass the limit of { $limit }; as a token, the { NAME($subject) } is kept.
       *[0] As a token, the { NAME($subject) } takes no room in a hand of { $limit } cards at most.
    }
reason-foresees = Lets you order the next 4 cards: Resistance to Frodo's player, and Skies Darken last.
reason-draws_event = Turns a Stealth into an event, which costs no action to play.
reason-recruits =
    { NAME($who) } can Muster { AT($subject) } from now on, { $count ->
        [0] for no Friendship
       *[other] for a Friendship each time
    }.

## Dangers met

reason-guards =
    { $troops ->
        [0] Left alone
        [one] With a defender, and left alone
       *[other] With { $troops } defenders, and left alone
    } for { $turns } turns, the haven { AT($subject) } { $count ->
        [0] hardly ever falls, rather than about { $was } in 10 times
       *[other] falls about { $count } in 10 times rather than { $was }
    }.
reason-relieves = Left alone for { $turns } turns, the haven { AT($subject) } falls about { $falls } in 10 times: { NAME($who) } { AGREE($who, "ends", "end") } { reason-steps-away }.
reason-battle =
    On average it removes { $count } of { COUNT("shadow", $foes) } for { $lost } of yours{ $clears ->
        [0] {""}
        [10] , and it is sure to clear the place
       *[other] , and clears the place { $clears } in 10 times
    }.
reason-thins = The shadow's supply has { $count } rather than { $was }; once it is empty, each new troop costs hope.
reason-supply = The slain refill the shadow's supply, now { $count }; once it is empty, each new troop costs hope.
reason-sortie = Ready to attack { COUNT("shadow", $foes) } { AT($subject) } later: { NAME($who) } { AGREE($who, "ends", "end") } { reason-steps-away }, with { $troops } of yours.
reason-musters = Your troops { AT($subject) } number { $count } rather than { $was }: up to 3 roll a die in an attack, and the rest bear losses.
reason-eye_off =
    { $drawn ->
        [1] Draws the Eye off Frodo, { TO($subject) }
       *[0] Frodo leaves the Eye behind { AT($subject) }
    }: with it on him, Skies Darken costs { $count } hope.
reason-shelter = Frodo ends in a haven, { AT($subject) }, where a search's Exposed faces cost nothing.
reason-search-dice =
    { $count ->
        [0] no dice
        [one] 1 die
       *[other] { $count } dice
    }
reason-dice = The searches for Frodo on the way roll { reason-search-dice } rather than { $was }.
reason-nazgul_off = With { $gone } Nazgûl fewer { AT($subject) }, a search for Frodo would roll { reason-search-dice } rather than { $was }.
reason-hunt = A search for Frodo { AT($subject) } would roll { reason-search-dice } rather than { $was }.
reason-last_throw = With fewer Nazgûl in Mordor, the last search would roll { reason-search-dice } rather than { $was }.
reason-sneaks = The Stealth spares a search of { reason-search-dice }.

## Steps that serve another

reason-bound_for = On the way { TO($subject) }.
reason-fetches =
    To pick up { $count ->
        [one] a troop
       *[other] { $count } troops
    } { AT($subject) }, on the way { TO($goal) }.
reason-troops_for = The battle in step { $count } rolls a die for each troop, up to 3.
reason-there_for = To be { AT($subject) } for step { $count }.
reason-pays_for = This { NAME($subject) } pays for step { $count }.
reason-time_for = Without the extra actions, the turn would end before step { $count }.
reason-allows = Step { $count } is not allowed without it.
reason-later = Opens the way for more this turn, luck allowing: { NAME($subject) }.

## At a roll, and where there is little to say

reason-alters_hope = The roll then costs { $count } hope on average, rather than { $was }.
reason-alters_battle = On average the shadow then loses { $count } and you { $lost }, rather than { $was } and { $lost_was }.
reason-accepts =
    As the dice lie, { $subject ->
        [battle] the shadow loses { $slain } and you { $lost }
       *[other] they cost { $count } hope
    }; changing them is not worth its price.
reason-spare = Little hangs on this step: the planner only slightly prefers it.
reason-least_harm = Of the choices here, the planner rates this one best.
reason-nothing_left = None of the actions that are left would help.

## The turns to come

reason-aim = Next, “{ $title }”. Still to be met: { $part }.
reason-aim_ready = Next, “{ $title }”: all that it asks for is at hand.
reason-aim_ring =
    Only the Ring is left: Frodo has { $held } of { $need } Resistance, and { $count ->
        [0] stands at Mount Doom
        [one] a step to go
       *[other] { $count } steps to go
    }.
reason-leaves = Watch the haven { AT($subject) }: left alone for { $turns } turns, it falls about { $count } in 10 times.
reason-watched = The Eye stays on Frodo, so Skies Darken would cost { $count } hope.
reason-loses = This turn loses the game, and the other does not.
