name-hobbits_pledge = Hobbits Pledge Their Loyalty
name-pledge = Pledge
card-hobbits_pledge =
    .goal = Merry & Pippin have pledged to { $pledges } different armies.
    .rule = Their action, in a haven that musters an army not yet pledged: discard that region's Friendship card, and put a Friendship token from the supply on this card.
    .reward = Their player takes those tokens.

move-pledge = Pledge loyalty
move-pledge-card = Pledge loyalty, discarding { NAME($pledged) }
obstacle-cost-pledge = It takes this region's Friendship card.
obstacle-wrong_place-pledge = It takes a haven that musters an army not yet pledged.
part-pledged = { $have } of { $need } armies pledged
event-ability_used-pledge = Merry and Pippin pledge their loyalty
event-objective_advanced-hobbits_pledge =
    { $mark ->
        [gondor] Gondor accepts
       *[other] The { NAME($mark) } accept
    } the hobbits' pledge

rule-hobbits_pledge =
    .ruling = A supply with no Friendship token does not prevent the pledge.
