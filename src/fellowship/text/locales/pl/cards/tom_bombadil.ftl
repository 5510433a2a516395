name-tom_bombadil = Tom Bombadil
card-tom_bombadil = Zyskujecie { COUNT("hope", $hope) }. Albo, podczas rzutu, przerzuć naraz do { $rerolled } jego kości.

prompt-sing_to_the_dice = Które kości przerzuca Tom Bombadil?
move-reroll_dice = Przerzuć: { NAME($faces) }
