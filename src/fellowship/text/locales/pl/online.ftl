## The lobby

online-lobby = Gra online
online-invited = { $name } zaprasza
online-your-seat = Twoje miejsce
online-just-watch = Tylko oglądam
online-join = Dołącz do stołu
online-start = Rozpocznij grę
online-to-table = Przejdź do stołu
online-host-starts = Gra się zacznie, gdy rozpocznie ją gospodarz.
online-free-seats =
    { $count ->
        [0] Wszystkie miejsca są zajęte.
        [one] Jedno miejsce jest wolne. Zajmij i to albo zacznij teraz, a ktoś dołączy później.
       *[few] { $count } miejsca są wolne. Zajmij kilka albo zacznij teraz, a znajomi dołączą później.
    }
online-no-way-in = Droga zamknięta
online-bad-link = Ten link nie otwiera gry albo już wygasł. Poproś kogoś przy stole o nowe zaproszenie.
online-used-link = Link dla drugiego urządzenia działa raz, a ten został już użyty albo zastąpiony. Tam, gdzie grasz, wybierz „Zmień urządzenie”, aby dostać nowy.
online-gone = Ta gra została usunięta.
online-failed = Serwer nie mógł cię teraz wpuścić. Odśwież stronę, aby spróbować ponownie.

## Links

online-invite = Zaproś znajomych
online-invite-link = Link z zaproszeniem
online-invite-what = Każdy, kto ma ten link, może zająć wolne miejsce albo oglądać.
online-qr = Link jako kod QR
online-renew = Wymień link
online-renewed = To nowy link. Stary już nie działa; kto dołączył, zostaje.
online-unreachable = Ten link działa teraz tylko na komputerze z serwerem. Właściciel serwera może wpuścić sieć domową.
online-handover = Zmień urządzenie
online-handover-link = Link dla twojego drugiego urządzenia
online-handover-what = Otwórz ten link na drugim urządzeniu, aby grać tam dalej. Działa raz; nie dawaj go nikomu.

## Seats and settings

online-table = Stół
online-connected = Stół: obecni { $count } z { $seats }
online-free = Wolne miejsce
online-take = Zajmij miejsce
online-leave = Wstań
online-release = Zwolnij miejsce
online-release-ask = { $name } wciąż tu jest. Zwolnić miejsce?
online-cancel = Anuluj
online-send-away = Wyproś: { $name }
online-seat-name = Kto tu siedzi?
online-watching = Oglądają
online-here = jest przy stole
online-away = poza stołem
online-you = ty
online-host = gospodarz
online-notice = Gdy stół mnie potrzebuje
online-sound = Odtwórz dźwięk
online-popup = Pokaż powiadomienie
online-popup-refused = Przeglądarka nie pozwala tu na powiadomienia. Potrzebuje twojej zgody i adresu https.
online-notice-turn = Twoja kolej
online-notice-asked = Stół czeka na ciebie

## Requests

online-waits-for-you = Stół czeka na ciebie: zagraj coś albo spasuj.
online-wants-wait = { $name } chce grać dalej:
online-wants-consent = { $name } prosi o zgodę:
online-wants-undo =
    { $name } prosi o cofnięcie { $count ->
        [one] jednego ruchu
       *[many] { $count } ruchów
    }:
online-more-moves = …i jeszcze { $count }
online-correction = Poprawka pozycji
online-some-move = Ruch
online-waiting-wait = Czekamy na zagranie lub pas: { $names }.
online-waiting-consent = Czekamy na zgodę: { $names }.
online-waiting-undo = Czekamy na zgodę na cofnięcie: { $names }.
online-pass = Pas
online-agree = Zgoda
online-refuse = Odmów
online-always-agree = Zawsze się zgadzam
online-force = Graj bez nich
online-withdraw = Wycofaj
online-refused-consent = { $name } nie zgadza się na ten ruch.
online-refused-undo = { $name } nie zgadza się na cofnięcie.
online-lapsed = Gra poszła dalej, więc prośba wygasła ({ $name }).
online-put-off = { $name } czeka z dalszą grą, aż to się rozstrzygnie.
online-instead = Jeśli zagrasz bez nich:
online-nothing-instead = Bez zgody gracza nie można użyć jego bohaterów, kart ani żetonów.
online-seat-empty = Decyzja należy do miejsca { $number }, a nikt tam nie siedzi.
online-is-away = { $name } jest poza stołem.
online-away-may = Gra poczeka. Aby grać dalej teraz, oddaj to miejsce komputerowi albo zwolnij je dla kogoś innego.
online-away-ask-host = Gra poczeka. Oddać to miejsce komputerowi albo je zwolnić może gospodarz: { $name }.
online-away-soon = Gra poczeka. Jeśli ta osoba zaraz nie wróci, będzie można oddać jej miejsce komputerowi.
online-away-keeps = Gra poczeka, aż ta osoba wróci albo ktoś z graczy przekaże jej miejsce.
online-spectator = Oglądasz grę.

## Standing answers

online-standing = Stałe odpowiedzi
    .what = Odpowiedz z góry, a stół nie będzie musiał na ciebie czekać. Możesz to zmienić w każdej chwili.
    .characters = Inni mogą przemieszczać moich bohaterów
    .frodo = Inni mogą przemieszczać Froda i Sama
    .cards = Inni mogą wymieniać się ze mną oraz używać moich kart i żetonów
    .undo = Inni mogą cofać moje ruchy
    .rolls = Rzut, który mogę zmienić
    .limits = Stół i tak zaczeka podczas twoich akcji oraz przed krokiem, który oznacza przegraną.
online-reply = Twoja odpowiedź
    .ask = Pytaj mnie
    .yes = Tak
    .no = Nie
    .pass = Pas
online-pass-on = Pasuję do swojej następnej tury
online-refused-standing = { $name } z góry się na to nie zgadza.

## Slow play

online-tempo = Tryb gry
    .live = Na żywo
    .slow = Powoli, przez wiele dni
    .live-what = Dla graczy obecnych jednocześnie. Stół nie zatrzymuje się dla nieobecnych.
    .slow-what = Gra powolna: zaglądaj, kiedy chcesz. Stół czeka na twoją zgodę i w wybranych przez ciebie momentach, choćby długo cię nie było. Stałe odpowiedzi przyspieszają grę.
online-their-move = Teraz gra { $name }.
online-last-here = { $name }: ostatnio przy stole { $when }.
online-wait-on = Czekaj dalej
online-without-pass = Tym razem graj dalej
    .what = Nieobecni tracą tę okazję do zagrania. Nic, co do nich należy, nie zostanie użyte.
online-without-journey = Wyrusz bez nich
    .what = Bohaterowie nieobecnych zostają na miejscu.
online-without-drop = Odrzuć prośbę
    .what = Liczy się to jako odmowa. Nic, co należy do nieobecnych, nie zostanie użyte.
online-without-computer = Oddaj miejsce komputerowi ({ $name })
    .what = Komputer będzie grał bohaterami i kartami z tego miejsca i za nie odpowiadał. Gracz może je odzyskać.
online-without-free = Zwolnij miejsce ({ $name })
    .what = Każdy będzie mógł je zająć, razem z bohaterami i kartami. Do tego czasu nikt nie jest o nie pytany.
online-missed = Pod twoją nieobecność
online-missed-turn = Tura { $number } · { $name }

## What a request would do

online-goes = { NAME($characters) } (gra: { $player }) { AGREE($characters, "rusza", "ruszają") } { TO($location) }.
online-goes-somewhere = { NAME($characters) } (gra: { $player }) { AGREE($characters, "ruszy", "ruszą") } w drogę. Cel nie jest jeszcze wybrany.
online-passes = { $giver } oddaje { $item }, a bierze: { $receiver }.
online-spends = { $player } zużywa { $items }.
online-spends-something = { $player } oddaje karty lub żetony. Jeszcze nie wiadomo które.
online-card = kartę „{ NAME($id) }”
online-token = żeton { GEN($id) }
online-search-certain = Froda czeka poszukiwanie.
online-search-possible = Froda może czekać poszukiwanie: to zależy od dalszego wyboru.
online-search-none = Frodo uniknie poszukiwania.

## Chat, pointing and the connection

online-chat = Czat
online-chat-unread = Nieprzeczytane wiadomości
online-chat-empty = Nikt jeszcze nic nie napisał.
online-chat-write = Napisz coś
online-chat-send = Wyślij
online-point = Wskaż pole
online-point-where = Wybierz pole, które chcesz wszystkim pokazać.
online-points = { $name } wskazuje pole { NAME($location) }.
online-out-of-touch = Brak kontaktu z serwerem. Nic nie przepadło; łączę ponownie…
