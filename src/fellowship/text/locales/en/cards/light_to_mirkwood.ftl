name-light_to_mirkwood = Bring Light to Mirkwood
card-light_to_mirkwood =
    .goal = Mirkwood has no shadow troops, and an Elven troop in every location.
    .reward = Move any Elven troops in Mirkwood to one of its locations.

prompt-elves_meeting_place = The Elves of Mirkwood may gather in one of its locations.
move-elves_meeting_place-pick_location = Gather { AT($location) }
move-elves_meeting_place-decline = Leave them where they are
