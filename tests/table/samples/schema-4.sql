-- An online game in the middle of a roll, as version 4 of the schema stores it. Never edit.
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE calls_sent (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL,
        number INTEGER NOT NULL,
        PRIMARY KEY (game, member)
    );
INSERT INTO "calls_sent" VALUES('953188cbf9fa2268',1,1);
CREATE TABLE chat (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "chat" VALUES('953188cbf9fa2268',1,'{"id":1,"member":1,"name":"Guest","text":"one moment","at":1798710998.943773}');
CREATE TABLE computers_scores (
        day TEXT NOT NULL,
        code TEXT NOT NULL,
        score TEXT NOT NULL,
        PRIMARY KEY (day, code)
    );
CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        version INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "entries" VALUES('953188cbf9fa2268',0,1,'{"text":"attack legolas 1","seat":0,"verb":"attack","fields":{"character":"legolas","dice":1},"events":[{"kind":"ability_used","character":"legolas","ability":"attack"},{"kind":"eye_moved","origin":"mordor","destination":"misty_mountains","cause":"attack"},{"kind":"roll_began","roll":"battle","location":"moria","dice":1,"cause":"attack"},{"kind":"die_rolled","face":"rout"}],"reveals":true,"opens":true,"before":{"eye":"mordor","turn":{"player":0,"phase":"actions","actions":{}},"roll":null,"pending":null}}');
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        version INTEGER NOT NULL,
        writes INTEGER NOT NULL,
        summary TEXT NOT NULL,
        company TEXT NOT NULL,
        setup TEXT NOT NULL,
        luck TEXT NOT NULL,
        position TEXT NOT NULL
    );
INSERT INTO "games" VALUES('953188cbf9fa2268',1.79871099886981177331e+09,1.79871099891757249824e+09,1,5,'{"id":"953188cbf9fa2268","title":"","created":1798710998.8698118,"updated":1798710998.9175725,"players":2,"names":["Host","Guest"],"difficulty":"introductory","scenario":null,"characters":[["frodo_sam","legolas"],["merry_pippin","eowyn"]],"objectives":{"destroy_the_ring":"open"},"outcome":null,"turn":1,"hope":6,"online":true,"manual_chance":false,"seed":1,"lesson":null,"slow":true,"kind":"played_on","day":null}','{"online":true,"slow":true,"started":true,"imported":false,"daily":null,"seats":[{"member":0,"computer":null,"stands_in_for":null,"former_name":"","computer_moves":0},{"member":1,"computer":null,"stands_in_for":null,"former_name":"","computer_moves":0}],"members":[{"id":0,"player":"owner","name":"Host","stop":"danger","answers":{"characters":"ask","frodo":"ask","cards":"ask","undo":"ask","rolls":"ask"},"passing":false,"tokens":{"bc78fdced1b8bbf0f3032d91899d57db0d2baceac540e48dfa1a423e7c8f5383":"96b87745866b70e29851d6eadf6ce9070b56b0624e6a2616ff82e8153f63cb62"},"handover":null,"arrived":0,"call":{"member":0,"number":1,"purpose":"move","about":1,"since":1798710998.8848622,"over":true}},{"id":1,"player":null,"name":"Guest","stop":"danger","answers":{"characters":"yes","frodo":"ask","cards":"ask","undo":"ask","rolls":"ask"},"passing":false,"tokens":{"6f1c17e5874abb94ca9a712f4be65590dda880247f02997d1b543243223edb81":null},"handover":null,"arrived":0,"call":{"member":1,"number":1,"purpose":"wait","about":1,"since":1798710998.9332016,"over":false}}],"members_ever":2,"invitations_renewed":0,"request":{"id":1,"kind":"wait","by":0,"seat":0,"moves":["accept_roll"],"steps":0,"seats":[0,1],"agreed":[],"asked":1798710998.9330933,"contested":[],"uses":{},"put_off":null},"requests_ever":1,"passed":[],"passed_at":null,"pace":"normal","computer_paused":false,"computer_harder":false,"ticked_off":0,"refused":[],"refused_in":null,"lesson":null,"retry":null,"former_names":[]}','{"players":2,"difficulty":"introductory","scenario":null,"seed":1,"objectives":null,"characters":null,"manual_chance":false,"secret_seed":false,"from_position":true}','[5384006558580446004,10523196478351195239,9952458834329108818,9225495631197495267]','{"hope":6,"threat":0,"difficulty":"introductory","eye":"misty_mountains","nazgul":{},"shadow":{"moria":2},"troops":{"moria":{"elven":2}},"sites":{},"characters":{"frodo_sam":"the_shire","legolas":"moria","merry_pippin":"the_shire","eowyn":"moria"},"away":[],"objectives":{"destroy_the_ring":"open"},"player_discard":[],"shadow_discard":[],"player_deck":[{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true}],"players":[{"characters":["frodo_sam","legolas"],"hand":["eriador_valor"],"tokens":{}},{"characters":["merry_pippin","eowyn"],"hand":["elven_cloaks"],"tokens":{"resistance":1}}],"turn":{"player":0,"phase":"actions","actions":{"legolas":1},"acting":"legolas"},"events_in_deck":5,"roll":{"kind":"battle","location":"moria","cause":"attack","faces":["rout"],"leader":"legolas","troops":["elven","elven"],"used":[],"slain":0,"spared":0},"pending":[{"step":"alter_roll"},{"step":"apply_battle"},{"step":"aftermath"}]}');
CREATE TABLE looks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL,
        version INTEGER NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (game, member)
    );
INSERT INTO "looks" VALUES('953188cbf9fa2268',1,0,1.79871099890780735018e+09);
CREATE TABLE results (
        game TEXT NOT NULL,
        player TEXT NOT NULL,
        result TEXT NOT NULL,
        PRIMARY KEY (game, player)
    );
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE INDEX games_by_date ON games (
        CASE WHEN json_valid(summary) THEN json_extract(summary, '$.lesson') END IS NULL, updated
    );
CREATE INDEX results_by_player ON results (player);
COMMIT;
