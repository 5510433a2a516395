name-arwens_banner = Arwen Unfurls the Banner
card-arwens_banner =
    .goal = Arwen's action { AT($location) }, while it is a haven with a troop of each of the four armies: spend { COUNT($cost) }.

move-arwens_banner = Unfurl the banner
event-ability_used-arwens_banner = Arwen unfurls the banner
