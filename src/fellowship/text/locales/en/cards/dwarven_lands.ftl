name-dwarven_lands = Lift Shadow from Dwarven Lands
card-dwarven_lands =
    .goal = Ered Luin has at least { COUNT($troops) } and no shadow troops, and Dale has no shadow troops or strongholds.
