name-boromirs_honor = Boromir Reclaims His Honor
card-boromirs_honor =
    .goal = A battle removes the last friendly troop where Boromir stands with another character.
    .reward = Remove up to { COUNT("shadow", $removed) } there. Boromir leaves the game. After the next objective's reward, his player gets a random unused character.

prompt-last_stand = How many shadow troops { AT($location) } fall with Boromir?
prompt-replace_boromir = Which character takes Boromir's place?
part-last_stand = The last troop falls beside Boromir and a companion

rule-boromirs_honor =
    .start = The new character begins at their own starting location.
    .ruling = It is checked before the haven there falls.
rule-asked-boromirs_honor = Boromir dies, Boromir's death, replace Boromir
