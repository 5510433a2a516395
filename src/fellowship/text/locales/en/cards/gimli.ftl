name-gimli = Gimli
name-son_of_gloin = Son of Glóin
name-dwarven_craft = Dwarven Craft
card-gimli =
    .son_of_gloin = He musters { NAME($army) } without spending Friendship.
    .dwarven_craft = Action, once a turn: take a Valor token.

move-dwarven_craft = Take a Valor token

rule-asked-gimli = dwarf, axe
