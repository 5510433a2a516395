name-unseat_denethor = Unseat Denethor
card-unseat_denethor =
    .goal = Action { AT($location) }, with another character present: spend { COUNT($cost) }.
    .reward = Add up to { COUNT("gondor", $added) } to Minas Tirith.

move-unseat_denethor = Unseat Denethor
event-ability_used-unseat_denethor = { NAME($character) } { AGREE($character, "unseats", "unseat") } Denethor
