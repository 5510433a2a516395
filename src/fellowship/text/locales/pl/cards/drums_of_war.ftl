name-drums_of_war = Bębny wojny
card-drums_of_war = Umieść oddział cienia w każdej twierdzy cienia w Mordorze. Jeśli w zasobach jest ich za mało, wybierz twierdze.

prompt-answer_drums = W zasobach brakuje oddziałów cienia. Która twierdza dostanie oddział?
move-answer_drums-pick_location = Umieść oddział cienia { AT($location) }

rule-drums_of_war =
    .scarce = Gdy w zasobach jest za mało oddziałów, aktywny gracz wybiera twierdze, które je dostaną.
    .ruling = Nie dochodzi do bitew.
rule-asked-drums_of_war = specjalna karta cienia
