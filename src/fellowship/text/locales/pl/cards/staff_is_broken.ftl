name-staff_is_broken = „Sarumanie, twoja różdżka jest złamana!”
card-staff_is_broken =
    .goal = Isengard jest przystanią, a w Rohanie nie ma oddziałów ani twierdz cienia.

rule-asked-staff_is_broken = pokonać Sarumana, Orthank, laska Sarumana
