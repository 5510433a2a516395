## The computer in a seat

partner-name = Komputer
partner-plays-seat = Na miejscu { $number } gra komputer
partner-hand-over = Oddaj komputerowi
partner-hand-over-ask = { $name } wciąż tu jest. Oddać to miejsce komputerowi?
partner-stands-in = Komputer gra za ciebie.
partner-take-back = Wracam do gry
partner-seats = Miejsca, na których gra komputer
partner-pace = Tempo komputera
partner-thinking = { $name } myśli…
partner-plan = { $name }: plan
partner-paused = { $name } czeka
partner-pause = Wstrzymaj komputer
partner-resume = Pozwól komputerowi grać dalej
partner-objects = { $name } uważa, że to bardzo zaszkodzi drużynie. Powtórz ruch, aby postawić na swoim.
partner-reasons = Dlaczego
    .progress = Postęp
    .danger = Obrona
    .risk = Ryzyko

## Hints

partner-hint = Podpowiedź
page-key-hint = Pokaż lub ukryj podpowiedź
partner-hint-thinking = Szukam dobrej tury…
partner-hint-chance = Ok. { $chance } szans
    .title = Szacowana szansa na wygraną, gdyby po tych ruchach dalej grał komputer
partner-hint-follow = Wykonaj krok
partner-hint-pass = Zachowaj to, co masz: teraz nie warto niczego zagrywać.
partner-hint-luck = Dalsze kroki zależą od wyniku.
partner-hint-retry = Spróbuj ponownie
partner-hints-on = Co turę
