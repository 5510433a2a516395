name-red_arrow = The Red Arrow
card-red_arrow = Move up to { $moved } friendly troops from one haven to another. You may then give battle there, which draws the Eye.

prompt-haven_in_need = Which haven sends the Red Arrow for help?
prompt-relief =
    { $gone ->
        [0] Move up to { $room } troops { TO($destinations) } from one other haven.
       *[other] You may move { $room } more { TO($destinations) } from the same haven.
    }
move-haven_in_need-pick_location = Send help { TO($location) }
