name-gandalf = Gandalf
name-mithrandir = Mithrandir
name-shadowfax = Shadowfax
name-light_and_flame = Light and Flame
card-gandalf =
    .mithrandir = His Muster adds up to { $musters_up_to } troops.
    .shadowfax = Travelling alone, he may go two steps in one action, neither on a special path.
    .light_and_flame = At a battle in his location, spend { COUNT($cost) } to set a die to any face, as often as you like.

move-shadowfax = Ride Shadowfax { TO($location) }
move-light_and_flame = Spend 1 Valor to make the dice { NAME($faces) }
obstacle-no_options-shadowfax = No location is two toll-free steps away.
event-travelled-shadowfax = Gandalf rides Shadowfax { FROM($origin) } { TO($destination) }

rule-asked-gandalf = wizard, magic, Gandalf's horse
