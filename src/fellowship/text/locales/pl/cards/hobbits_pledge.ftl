name-hobbits_pledge = Hobbici ślubują wierność
name-pledge = Ślubowanie
card-hobbits_pledge =
    .goal = Merry i Pippin ślubowali { $pledges } różnym armiom.
    .rule = Ich akcja w przystani armii, której jeszcze nie ślubowali: odrzuć kartę Przyjaźni tej krainy i połóż na tej karcie żeton Przyjaźni z zasobów.
    .reward = Ich gracz bierze te żetony.

move-pledge = Ślubuj wierność
move-pledge-card = Ślubuj wierność, odrzucając kartę „{ NAME($pledged) }”
obstacle-cost-pledge = Potrzebna jest karta Przyjaźni tej krainy.
obstacle-wrong_place-pledge = Potrzebna jest przystań armii, której jeszcze nie ślubowano.
part-pledged = Armie, którym ślubowano: { $have } z { $need }
event-ability_used-pledge = Merry i Pippin ślubują wierność
event-objective_advanced-hobbits_pledge =
    { $mark ->
        [gondor] Gondorczycy
       *[other] { NAME($mark) }
    } przyjmują przysięgę hobbitów

rule-hobbits_pledge =
    .ruling = Brak żetonów Przyjaźni w zasobach nie przeszkadza w ślubowaniu.
