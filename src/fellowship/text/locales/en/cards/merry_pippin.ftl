name-merry_pippin = Merry & Pippin
    .plural = yes
name-loyal_friend = Loyal Friend
name-distract = Distract
name-give_us_a_song = Give Us a Song!
card-merry_pippin =
    .loyal_friend = Action, once a turn: take a Friendship token.
    .distract = Any time, if their region has fewer than { $crowd } Nazgûl: spend { COUNT($cost) } to move up to { $lured } Nazgûl there from anywhere.
    .give_us_a_song = Action, with Frodo present: spend { COUNT($cost) } to gain { COUNT("hope", $song_hope) }.

prompt-lure = Choose a Nazgûl to lure { TO($destination) }.
move-loyal_friend = Take a Friendship token
move-distract = Distract the Nazgûl
move-distract-region = Distract the Nazgûl, luring them { TO($lured_to) }
move-lure-done = Lure no more
move-give_us_a_song = Sing to raise hope
obstacle-too_many_nazgul = This region already has { $crowd } Nazgûl or more.
event-ability_used-give_us_a_song = Merry and Pippin sing for Frodo

rule-asked-merry_pippin = Merry, Pippin, hobbits, lure the Nazgûl, sing
