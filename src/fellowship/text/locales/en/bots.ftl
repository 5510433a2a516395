## The reasons for a plan: progress made

reason-ring = Casts the Ring into the fire.
reason-completes = Completes an objective: { NAME($subject) }.
reason-nears =
    { NAME($subject) } comes about { $count ->
        [one] one action
       *[other] { $count } actions
    } nearer.
reason-captures = Makes a haven of { NAME($subject) }.
reason-road =
    Brings Frodo { $count ->
        [one] one step
       *[other] { $count } steps
    } nearer to Mount Doom.
reason-resistance = Brings Frodo's Resistance to { $count }; the Ring takes 5.
reason-gathers =
    Puts by { $count ->
        [one] a { NAME($subject) } token
       *[other] { $count } { NAME($subject) } tokens
    }.
reason-hope = Wins back { $count } hope.

## Dangers met

reason-guards = Makes { NAME($subject) } safer.
reason-thins =
    Should remove { $count ->
        [one] a shadow troop
       *[other] { $count } shadow troops
    }.
reason-musters =
    Raises { $count ->
        [one] a troop
       *[other] { $count } troops
    }.
reason-eye_off = Gets Frodo out from under the Eye.
reason-nazgul_off = Leaves { $count } fewer Nazgûl in Frodo's region.

## Risks taken

reason-search = Risks a search { AT($subject) }, at about { $hope } hope.
reason-ordeal = Faces the ordeal { AT($subject) }, at about { $hope } hope.
reason-battle = Risks a battle { AT($subject) }.
reason-leaves = { NAME($subject) } may fall this turn: about { $percent }%.
reason-watched = Leaves the Eye on Frodo.
