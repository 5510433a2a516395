name-wheels_of_saruman = The Wheels of Saruman
card-wheels_of_saruman = Choose one: remove any { $tribute } friendly troops from the board; one player gives up { $tribute } cards or tokens, in any mix; or lose { COUNT("hope", $hope) }.
card-solo-wheels_of_saruman = Choose one: remove any { $tribute } friendly troops from the board; give up { $tribute } cards or tokens, in any mix; or lose { COUNT("hope", $hope) }.

prompt-sarumans_price = Saruman's wheels are turning. Which price do you pay?
prompt-disband = Choose a friendly troop to lose ({ $left } to go).
prompt-forfeit = { $seat } gives up a card or a token ({ $left } to go).
move-give_up_troops = Lose { $tribute } friendly troops
move-give_up_goods = { $player } gives up { $tribute } cards or tokens
move-give_up_hope = Lose 1 hope
move-forfeit-spend_token = Give up a { NAME($symbol) } token

rule-wheels_of_saruman =
    .cards = The player who pays picks what to give up, and events count as cards.
    .ruling = You may choose only a price that can be paid in full.
rule-asked-wheels_of_saruman = special shadow card
