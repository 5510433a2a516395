name-arwen = Arwen
name-evenstar = Evenstar
name-send_aid = Send Aid
name-give_counsel = Give Counsel
card-arwen =
    .evenstar = She musters { NAME($army) } without spending Friendship.
    .send_aid = When she Prepares, you may move an Elven troop from her location to any character in the card's region.
    .give_counsel = Once a turn, in a haven: her Fellowship may pass a card of any region. Solo, her Prepare may use one.
card-solo-arwen =
    .give_counsel = Once a turn, in a haven: her Prepare may use a card of any region.

prompt-send_aid = Arwen may send an Elven troop to a character { AT($region) }.
move-send_aid-decline = Send no aid
