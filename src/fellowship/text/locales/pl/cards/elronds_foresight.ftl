name-elronds_foresight = Przeczucie Elronda
card-elronds_foresight = Aktywny gracz odkrywa { $revealed } wierzchnie karty gry, może zatrzymać jedną (nie mroczne niebo), a resztę odkłada w dowolnej kolejności.
card-solo-elronds_foresight = Odkryj { $revealed } wierzchnie karty gry. Możesz zatrzymać jedną (nie mroczne niebo). Resztę odłóż w dowolnej kolejności.

prompt-keep_foreseen = Możesz zatrzymać jedną z kart, które przewidział Elrond.
move-keep = Zatrzymaj kartę „{ NAME($card) }”
move-keep_foreseen-decline = Nie zatrzymuj żadnej

rule-elronds_foresight =
    .ruling = Decyzje podejmuje aktywny gracz, bez względu na to, kto zagrał tę kartę.
