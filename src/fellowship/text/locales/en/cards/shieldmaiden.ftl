name-shieldmaiden = “Shieldmaiden No Longer”
name-face_the_nazgul = Face the Nazgûl
card-shieldmaiden =
    .goal = Éowyn has removed { $count } Nazgûl from the game, and Rohan has no shadow troops or strongholds.
    .rule = At a battle in her location, her player may spend { COUNT($face_the_nazgul) } to turn a die to Nazgûl.

move-face_the_nazgul = Spend { COUNT($face_the_nazgul) } to turn { NAME($face) } into Nazgûl
part-nazgul_slain = { $have } of { $need } Nazgûl slain by Éowyn
