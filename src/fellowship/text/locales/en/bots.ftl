## Why a step is made. "Rather than" is what the turn would come to without it

reason-ring =
    { $count ->
        [100] Wins the game: the last search cannot take all your hope.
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
reason-part = Counts towards “{ $title }” ({ $part }).
reason-feat = This battle may count towards “{ $title }” ({ $part }).
reason-nears = Makes ready for “{ $title }” (so far: { $part }).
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
reason-meeting = Frodo has { $held } of the { $need } Resistance for the Ring. { NAME($card) } can pass to his player { AT($subject) }, and { NAME($who) } { AGREE($who, "ends", "end") } { reason-steps-away }.
reason-courier = { NAME($subject) } can bring this Resistance to Frodo sooner, and he has only { $count } of the { $need } for the Ring.
reason-unloads = Saves a discard: the giver would draw 2 cards to a hand of { $count }, and the limit is { $limit }.
reason-road =
    { $count ->
        [0] Frodo reaches Mount Doom.
        [one] Frodo's road to Mount Doom is one step long rather than { $was }.
       *[other] Frodo's road to Mount Doom is { $count } steps long rather than { $was }.
    }
reason-porter =
    Whoever is with Frodo can lead him on in their own turn: { NAME($subject) } { AGREE($subject, "ends", "end") } { $count ->
        [0] beside him
       *[other] { reason-steps } from him
    }.
reason-gathers =
    { NAME($who) } then { AGREE($who, "has", "have") } { COUNT($subject, $count) }: { $use ->
        [legolas] each pays for a Sure Shot, at a shadow troop or a Nazgûl
        [frodo_sam] each spares Frodo a search, and the tolls on his road come to { $tolls }
        [merry_pippin] each pays for a Muster, or draws 2 Nazgûl off Frodo
        [stealth] each spares Frodo a search when led, or pays a toll
        [friendship] each pays for a Muster, or cancels a search's lost hope if Frodo's player spends it
        [valor] each removes a shadow troop in battle, and 3 capture a stronghold
       *[resistance] each rerolls a die, and the Ring takes { $need }
    }.
reason-banks =
    { $tight ->
        [1] Saves a discard: 2 more cards would take a hand of { $count } past the limit of { $limit }, and tokens do not count.
       *[0] A { NAME($subject) } token pays like the card, but does not count towards the hand limit of { $limit }.
    }
reason-support = In the card's own region, Frodo's Prepare also earns a free Friendship token.
reason-foresees = Lets you order the next 4 cards: Resistance to Frodo's player, and Skies Darken last.
reason-draws_event = Turns a Stealth into an event, which costs no action to play.
reason-next_deed = For the next turn: if the cards allow, { NAME($who) } can then use { NAME($deed) } { AT($subject) }.
reason-next_completes = For the next turn: if the cards allow, { NAME($who) } can then complete “{ $title }”.
reason-next_leads =
    For the next turn: if the cards allow, { NAME($who) } can then lead { $count ->
        [one] a troop
       *[other] { $count } troops
    } on from { ACC($subject) }.
reason-recruits =
    { NAME($who) } can Muster { AT($subject) } from now on, { $count ->
        [0] for no Friendship
       *[other] for a Friendship each time
    }.

## Dangers met

reason-guards =
    { $troops ->
        [0] Unaided
        [one] With one defender and no more help
       *[other] With { $troops } defenders and no more help
    }, the haven { AT($subject) } { $count ->
        [0] hardly ever falls within { $turns } turns, rather than about { $was } in 10 times
       *[other] falls within { $turns } turns about { $count } in 10 times, rather than { $was }
    }.
reason-keeps = Keeps the haven { AT($subject) }, whose fall costs { $count } hope.
reason-survives = The game goes on, rather than being lost at once.
reason-shields =
    { $count ->
        [0] These shadow troops are inside the haven { AT($subject) }
       *[other] The shadow troops { AT($place) } are { reason-steps } along a battle line from the haven { AT($subject) }
    }, which has { $troops ->
        [0] no defender
        [one] one defender
       *[other] { $troops } defenders
    }.
reason-faces =
    { COUNT("shadow", $foes) } { $foes ->
        [one] is
       *[other] are
    } within { $steps } marches of { ACC($subject) }; you then have { $count } there rather than { $was }.
reason-relieves = Unaided, the haven { AT($subject) } falls within { $turns } turns about { $falls } in 10 times: { NAME($who) } { AGREE($who, "ends", "end") } { reason-steps-away }, to help it.
reason-battle =
    { $foes ->
        [one] { $clears ->
            [10] It is sure to remove the shadow troop
           *[other] It removes the shadow troop { $clears } in 10 times
        }, and you lose { $lost } on average
       *[other] On average the shadow loses { $count } of { $foes } troops and you lose { $lost }{ $clears ->
            [0] {""}
            [10] ; the place is sure to be cleared
           *[other] ; the place is cleared { $clears } in 10 times
        }
    }.
reason-thins = Refills the shadow's supply, to { $count } rather than { $was }: once it is empty, each new shadow troop costs hope.
reason-supply = The slain refill the shadow's supply, now { $count }; once it is empty, each new troop costs hope.
reason-sortie =
    For a later attack on { COUNT("shadow", $foes) } { AT($subject) }: { NAME($who) } { AGREE($who, "ends", "end") } { reason-steps-away }, with { $troops ->
        [one] one troop
       *[other] { $troops } troops
    }.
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
reason-dice = This turn's searches for Frodo roll { reason-search-dice } rather than { $was }.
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
    } { AT($subject) }.
reason-posts =
    To leave { $count ->
        [one] a troop
       *[other] { $count } troops
    } { AT($subject) } in passing.
reason-joins = To pick up { ACC($who) } { AT($subject) }: whoever travels brings others along for free.
reason-escorts = To bring { ACC($who) } as far as { ACC($subject) }, at no action of their own.
reason-recycles = Step { $count } takes the discarded card back, so you get both the token and the card.
reason-troops_for = The battle in step { $count } rolls a die for each troop, up to 3.
reason-there_for = To be { AT($subject) } for step { $count }.
reason-pays_for = This { NAME($subject) } pays for step { $count }.
reason-needed_for = Without it, step { $count } would not complete “{ $title }”.
reason-to_prepare = So that step { $count } can turn this card into a token.
reason-time_for = Without the extra actions, the turn would end before step { $count }.
reason-allows = Step { $count } is not allowed without it.
reason-later = If luck allows, it leads on to { NAME($subject) } later this turn.

## At a roll, and where there is little to say

reason-alters_hope = The roll then costs { $count } hope on average, rather than { $was }.
reason-alters_battle = On average the shadow then loses { $count } and you { $lost }, rather than { $was } and { $lost_was }.
reason-accepts =
    { $subject ->
        [battle] As the dice lie, the shadow loses { $slain } and you { $lost }; the planner would not pay to change that.
       *[other] { $count ->
            [0] As the dice lie, they cost no hope.
           *[other] The dice cost { $count } hope; the planner would not pay to change that.
        }
    }
reason-spare = Little hangs on this step: use it otherwise if you see a need.
reason-rated = No one gain stands out, but the planner puts the chance of winning at { $count }% with it and { $was }% otherwise.
reason-least_harm = A choice must be made, and little hangs on it.
reason-nothing_left = The planner finds no use for the actions that are left.

## The turns to come

reason-aim =
    Working towards “{ $title }”: { $tasks }{ $count ->
        [0] {""}
       *[other] ; and { $count } more to do
    }.
reason-task = so far, { $part }
    .haven =
        { $foes ->
            [0] capture { ACC($area) }
           *[other] defeat { COUNT("shadow", $foes) } { AT($area) }, then capture it
        }
    .troops = have { COUNT($subject, $need) } { AT($area) } ({ $have } so far)
    .occupied = station a troop { AT($places) }
    .occupied-by = station { COUNT($subject) } { AT($places) }
    .pledged = pledge { $count } more of the armies, each in its haven with that region's Friendship card
    .no_shadow = defeat { COUNT("shadow", $foes) } { AT($places) }
    .clear = leave no shadow troop or stronghold { AT($places) }
    .present = bring { ACC($subject) } { TO($area) }
    .gathered =
        bring { $count ->
            [one] one more character
           *[other] { $count } characters
        } { TO($area) }
    .symbols = get { $count } more { NAME($subject) } to the player who will pay
reason-aim_ready = Working towards “{ $title }”: only its action { AT($place) } is left.
reason-aim_ring =
    Only the Ring is left: Frodo has { $held } of { $need } Resistance, and { $count ->
        [0] stands at Mount Doom
        [one] a step to go
       *[other] { $count } steps to go
    }.
reason-doom = If no more is done, this turn's cards lose the game about { $count } in 10 times.
reason-leaves = Watch the haven { AT($subject) }: unaided, it falls within { $turns } turns about { $count } in 10 times.
reason-watched = The Eye stays on Frodo, so Skies Darken would cost { $count } hope.

## What a turn overlooks

reason-idle =
    It makes use of { $count ->
        [one] an action that yours leaves
       *[other] { $count } actions that yours leaves
    } unused.
reason-rash = It spares you the battle { AT($subject) }, where on average the shadow loses { $count } of { $foes } and you lose { $lost }.
reason-diffuse = No one thing stands out: it is a little better in several ways.
