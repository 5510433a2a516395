name-council_of_elrond = The Council of Elrond
card-council_of_elrond = Move any characters to Rivendell, with no troops and no search. One player with a character there may then give another a token. Solo: turn a region card into its token instead.
card-solo-council_of_elrond = Move any characters to Rivendell, with no troops and no search. With a character there, you may then turn a region card into its token.

prompt-council_party = Who comes to the Council in Rivendell?
prompt-council_gift =
    { $players ->
        [1] You may turn one region card into its token.
       *[other] The Council may end with a gift of one token.
    }
move-give_token = { $giver } gives { $receiver } a { NAME($symbol) } token
move-turn_into_token = Turn { NAME($card) } into a token
move-council_gift-decline = Leave things as they are
move-council_party-bring = Summon { NAME($character) }
move-council_party-bring_all = Summon everyone
move-council_party-bring_all-characters = Summon everyone: { NAME($characters) }
move-council_party-set_out = Begin the Council

rule-council_of_elrond =
    .ruling-prepare = Solo, turning the card into a token triggers no Prepare ability.
    .ruling-presence = Solo, it needs a character in Rivendell.
