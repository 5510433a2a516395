## The home network

hosting-network = Sieć domowa
hosting-network-in = Sieć domowa: wpuszczona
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
