name-tom_bombadil = Tom Bombadil
card-tom_bombadil = Gain { COUNT("hope", $hope) }. Or, played during a roll, reroll up to { $rerolled } of its dice together.

prompt-sing_to_the_dice = Which dice does Tom Bombadil reroll?
move-reroll_dice = Reroll { NAME($faces) }
