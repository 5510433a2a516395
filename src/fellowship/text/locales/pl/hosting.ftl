## The home network

hosting-network = Sieć domowa
hosting-network-in = Sieć domowa otwarta
hosting-shut = Serwer jest teraz dostępny tylko z tego komputera.
hosting-let-in = Wpuść sieć domową
hosting-means = Każdy w tej sieci będzie mógł otworzyć Fellowship i zakładać własne gry. Do twoich wejdzie tylko z zaproszeniem.
hosting-trust = Nic nie jest szyfrowane, więc rób to tylko w zaufanej sieci, nie w kawiarni ani w hotelu. Dostęp trwa, dopóki go nie odetniesz albo nie zatrzymasz serwera.
hosting-which = Ten komputer jest w kilku sieciach
hosting-no-network = Ten komputer nie jest w żadnej sieci domowej. Połącz go z Wi-Fi i sprawdź ponownie.
hosting-look-again = Sprawdź ponownie
hosting-open = Urządzenia w twojej sieci domowej znajdą serwer pod adresem { $origin }.
hosting-firewall = Jeśli któreś nie może się połączyć, sprawdź, czy jest w tej samej sieci Wi-Fi i czy zapora tego komputera przepuszcza Pythona.
hosting-moved = Ten komputer nie ma już adresu { $address }, pod którym wpuszczono sieć.
hosting-shut-out = Odetnij sieć domową
hosting-shut-out-ask = Odciąć sieć domową?
hosting-shut-out-means = Wszystkie inne urządzenia zostaną od razu rozłączone, w każdej grze. Gry i miejsca zostają, a ekrany wrócą, gdy znów wpuścisz sieć.
hosting-shut-out-self = Dotyczy to także tego urządzenia. Wpuścić sieć ponownie można tylko na komputerze z serwerem.
hosting-shut-out-yes = Odetnij

## Messages to the group

hosting-messages = Wiadomości dla grupy
hosting-messages-what = Gdy ta gra czeka na kogoś, kogo nie ma przy ekranie, może o tym napisać na czacie waszej grupy, raz na każde oczekiwanie.
hosting-messages-on = Gdy stół na kogoś czeka, grupa dostaje wiadomość przez { $service }.
hosting-messages-failing = Ostatnia wiadomość mogła nie dotrzeć.
hosting-address = Adres webhooka albo tematu
hosting-replace = Zmień adres
hosting-secret = Zadziała też każdy inny adres, który zna Apprise. Zostaje na serwerze i nie będzie już nigdzie pokazany. Wiadomość zawiera imiona, tytuł gry i link, który nie wpuszcza nikogo nowego.
hosting-save = Zapisz adres
hosting-saved = Zapisano. Wyślij test, aby sprawdzić, czy działa.
hosting-test = Wyślij test
hosting-tested = Test został wysłany.
hosting-stop = Wyłącz wiadomości
hosting-stopped = Wiadomości są wyłączone, a adres usunięty.
hosting-working = Chwileczkę…

## The messages themselves. No line may begin with what a player typed.

hosting-wanted-move = Czekamy na ruch: { $names }.
hosting-wanted-wait = Czekamy na zagranie lub pas: { $names }.
hosting-wanted-consent = Czekamy na zgodę na ruch: { $names }.
hosting-wanted-undo = Czekamy na zgodę na cofnięcie: { $names }.
hosting-wanted-seat = Czekamy, aż { $names } znajdzie gracza na wolne miejsce.
hosting-greeting = Tutaj stół będzie pisał, na kogo czeka.
hosting-titled = Gra: { $title }
hosting-untitled = Przy stole: { $names }
