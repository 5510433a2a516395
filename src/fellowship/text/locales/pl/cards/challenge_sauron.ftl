name-challenge_sauron = Rzućcie wyzwanie Sauronowi
card-challenge_sauron =
    .goal = Akcja { AT($location) }, gdy stoją tam co najmniej { COUNT($troops) }.
    .reward = Oko przenosi się do Ithilien, a wszystkie oddziały cienia z Mordoru do Udûn.

move-challenge_sauron = Rzuć wyzwanie Sauronowi
event-ability_used-challenge_sauron = { NAME($character) } { AGREE($character, "rzuca", "rzucają") } wyzwanie Sauronowi

rule-challenge_sauron =
    .ruling = W Udûn nie dochodzi do bitwy.
rule-asked-challenge_sauron = Czarna Brama
