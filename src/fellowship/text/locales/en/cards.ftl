## What the cards have in common. Each card's own words are in its file under cards/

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

## What is said instead in a solo game

card-solo-region = Spend it anywhere as 1 { NAME($symbol) }, or Prepare with it { AT($region) } for a token.
