name-palantir = Gaze into a Palantír
card-palantir = Move the Eye to any character's region, then move any { $summoned } Nazgûl there from elsewhere.

prompt-gaze = To which region does the palantír draw the Eye?
move-gaze-pick_region = Draw the Eye and Nazgûl { TO($region) }

rule-palantir =
    .fewer = If fewer than { $summoned } Nazgûl are elsewhere, all of them move.
rule-asked-palantir = seeing stone, crystal ball
