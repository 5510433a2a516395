# Why the server refuses: one message for each code of a `Refusal`, and a few for the page.

server-unreachable = Brak połączenia z serwerem. Rozgrywka jest na nim bezpieczna: spróbuj za chwilę.
server-failed = Serwer nie zdołał odpowiedzieć (błąd { $status }). Spróbuj za chwilę.
server-bad-host = Ten serwer nie odpowiada pod tą nazwą. Za serwerem proxy uruchom go z opcją --public-url.
server-bad-origin = Żądanie pochodzi z innej witryny. Za serwerem proxy uruchom serwer z opcją --public-url.
server-bad-request = Nie można obsłużyć żądania: { $cause }
server-no-player = Potrzebny jest nagłówek X-Player-Key, który wysyła strona.
server-too-many-results = Limit zapisanych wyników to { $most }.
server-not-today = Na ten dzień nie ma teraz rozdania. Jeśli u ciebie to wciąż dziś, sprawdź zegar urządzenia.
server-daily-alone = Rozdanie dnia gra się przy jednym ekranie i bez komputera.
server-daily-unfinished = Najpierw dokończ rozdanie dnia.
server-no-token = Potrzebny jest token rozgrywki w nagłówku „Authorization: Bearer TOKEN”.
server-wrong-token = To urządzenie nie ma dostępu do tej rozgrywki. Poproś któregoś z graczy o link.
server-wrong-invitation = Ten link już nie działa. Poproś o nowy.
server-owner-only = Do tego potrzebny jest klucz właściciela. Jeśli prowadzisz ten serwer, otwórz link, który na jego komputerze wypisuje polecenie „fellowship”. Jeśli nie, poproś kogoś z graczy o link do rozgrywki.
server-host-only = Może to zrobić tylko gospodarz.
server-not-your-seat = Ten ruch należy do innego gracza.
server-spectator = Tylko oglądasz. Zajmij miejsce, aby grać.
server-not-asked = Ta odpowiedź nie należy do ciebie.
server-not-your-request = Tę prośbę wysłał ktoś inny.
server-no-game = Nie ma takiej rozgrywki. Mogła zostać usunięta.
server-no-seat = W tej rozgrywce nie ma takiego miejsca.
server-no-member = Tej osoby nie ma przy stole.
server-not-found = Pod tym adresem nic nie ma.
server-too-slow = Przesyłanie żądania trwało zbyt długo.
server-nothing-to-check = Od ostatniego rzutu lub karty nie wykonano w tej turze żadnego ruchu.
server-stale = Inny ruch był pierwszy, więc twój nie został wykonany. Spójrz ponownie na planszę.
server-not-started = Gospodarz nie rozpoczął jeszcze rozgrywki.
server-seat-taken = To miejsce zajmuje ktoś inny.
server-no-request = To pytanie jest już nieaktualne.
server-request-open = Poprzednia prośba wciąż czeka. Trzeba na nią najpierw odpowiedzieć albo ją wycofać.
server-still-waiting = Pozostali są przy stole i mogą jeszcze odpowiedzieć.
server-not-online = Ta rozgrywka toczy się przy jednym ekranie. Najpierw ją udostępnij.
server-host-stays = Gospodarza nie można wyprosić.
server-too-many-members = Stół jest pełny. Limit osób wynosi { $most }.
server-too-many-moves = Historia tej rozgrywki jest pełna, więc { $cause }. Aby grać dalej, otwórz analizę i wybierz „Graj stąd”.
server-damaged-game = Nie można otworzyć tej rozgrywki, bo { $part ->
        [summary] jej opis jest uszkodzony
        [history] jej historia jest uszkodzona
        [setup] jej ustawienia są uszkodzone
        [company] jej lista graczy jest uszkodzona
       *[position] jej pozycja jest uszkodzona
    }. Pozostaje bez zmian: przywróć kopię zapasową albo usuń rozgrywkę.
server-no-gate = O tym, kto ma dostęp do tego serwera, zdecydowała przy uruchomieniu opcja --host lub --public-url.
server-not-at-home = Ten komputer nie ma takiego adresu w sieci domowej.
server-cannot-listen = Nie udało się wpuścić sieci, bo serwer nie może nasłuchiwać pod adresem { $at }: { $cause }
server-no-apprise = Wiadomości wymagają Apprise. W katalogu Fellowship na serwerze uruchom „make play EXTRAS=apprise” albo użyj pip: pip install '.[apprise]'
server-bad-address = Apprise nie zna usługi o takim adresie, więc nic się nie zmieniło. Wklej cały adres webhooka albo tematu.
server-no-address = Ta gra nie ma adresu dla wiadomości.
server-not-delivered = Usługa { $service } nie potwierdziła wiadomości. Sprawdź adres albo spróbuj później.
server-too-large = To za dużo danych. Limit wynosi { $kilobytes } kB.
server-too-deep = Żądanie jest zbyt głęboko zagnieżdżone. Limit poziomów wynosi { $most }.
server-illegal-move = Ruch odrzucony: { $cause }
server-illegal-series = Ruch „{ $move }” może odkryć kość lub kartę, więc nie może stać w tym miejscu serii.
server-cannot-undo = Tego nie można cofnąć: od tamtej pory odkryto kość lub kartę.
server-nothing-to-undo = Nie ma tylu ruchów do cofnięcia.
server-invalid = Nieprawidłowe żądanie: { $cause }
server-not-json = jego treść nie jest w formacie JSON, począwszy od znaku nr { $place }
server-invalid-setup = Nie da się tak przygotować rozgrywki: { $cause }
server-invalid-position = Nie można odczytać pozycji: { $cause }
server-bad-save = Nie można otworzyć pliku: { $cause }
server-name-needed = Podaj imię, aby inni wiedzieli, kim jesteś.
server-nothing-said = Wiadomość jest pusta.
server-off-script = W prawdziwej rozgrywce tak można. W tej lekcji potrzebny jest ruch, który wskazuje strzałka.
server-no-luck = W łamigłówce nie ma rzutów, dobierania kart ani poprawek. Cofnij ruch albo zacznij od nowa.
server-too-fast = Za dużo naraz. Spróbuj ponownie za { $seconds } s.
server-too-many-games = Serwer jest pełny: najpierw usuń jakąś rozgrywkę. Limit rozgrywek wynosi { $most }.
server-too-many-connections = Połączonych jest zbyt wiele ekranów.
server-too-much-thinking = Komputer ma teraz zbyt wiele do przemyślenia. Spróbuj za chwilę.
server-thinking-failed = Komputerowi przerwano namysł. Spróbuj ponownie.
server-storage = Serwer nie mógł użyć dysku, więc nic się nie zmieniło: { $cause }
server-no-readable-game = Zapisane rozgrywki są uszkodzone i nie da się odczytać żadnej z ostatnich.
server-headers-too-large = Nagłówki żądania są za duże. Limit wynosi { $kilobytes } kB.

# For the page.

server-no-key = Ta przeglądarka nie ma klucza właściciela, więc pokazuje tylko rozgrywki, w których brała udział.
server-how-to-get-the-key = To twój serwer? Otwórz link, który „fellowship” wypisuje przy każdym uruchomieniu.
server-damaged-title = Rozgrywka, której nie można otworzyć
server-damaged-what = Ta rozgrywka jest uszkodzona. Przywróć kopię zapasową poleceniem „fellowship restore” albo usuń rozgrywkę.
