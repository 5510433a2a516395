name-eowyn = Éowyn
name-shield_maiden_of_rohan = Shield Maiden of Rohan
name-no_living_man_am_i = No Living Man Am I
card-eowyn =
    .shield_maiden_of_rohan = She musters { NAME($army) } without spending Friendship.
    .no_living_man_am_i = At a battle in her location, a Nazgûl face costs no troops: it removes a Nazgûl in her region from the game.

rule-asked-eowyn = who can kill Nazgûl
