name-frodo_sam = Frodo & Sam
    .plural = yes
name-elronds_support = Elrond's Support
name-sams_aid = Sam's Aid
name-put_on_the_ring = Put on the Ring
card-frodo_sam =
    .elronds_support = Once a turn: when he Prepares in a haven of the card's region, also take a Friendship token.
    .sams_aid = After a search roll, spend { COUNT($cost) } to cancel a Weary or Exposed, as often as you like.
    .put_on_the_ring = Before a search, you may lose { COUNT("hope", $ring_hope) } and move the Eye to his region: shadow troops then add no dice.

prompt-temptation = A search is coming. Put on the Ring? It hides Frodo from shadow troops, but costs 1 hope and draws the Eye.
move-sams_aid = Spend 1 Friendship to cancel { NAME($face) }
move-put_on_the_ring = Put on the Ring, drawing the Eye
move-temptation-decline = Keep the Ring off
event-ability_used-put_on_the_ring = Frodo puts on the Ring
event-eye_moved-put_on_the_ring = The Ring draws the Eye { TO($destination) }
event-hope_lost-put_on_the_ring = The Ring weighs on Frodo: hope falls by { $amount }, to { $hope }

rule-frodo_sam =
    .ruling-final = In the final search, the dice are counted after the hope for the Ring is lost.
    .ruling-offer = The Ring is offered only when shadow troops stand with Frodo.
rule-asked-frodo_sam = Frodo, Sam, ring-bearer, who carries the Ring, use the Ring, wear the Ring, invisible
