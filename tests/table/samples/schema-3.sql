-- An online game in the middle of a roll, as version 3 of the schema stores it. Never edit.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE calls_sent (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL,
        number INTEGER NOT NULL,
        PRIMARY KEY (game, member)
    );
INSERT INTO "calls_sent" VALUES('d08fb5eafac78b6b',1,1);
CREATE TABLE chat (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "chat" VALUES('d08fb5eafac78b6b',1,'{"id":1,"member":1,"name":"Guest","text":"one moment","at":1798710478.987707}');
CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        version INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "entries" VALUES('d08fb5eafac78b6b',0,1,'{"text":"attack legolas 1","seat":0,"verb":"attack","fields":{"character":"legolas","dice":1},"events":[{"kind":"ability_used","character":"legolas","ability":"attack"},{"kind":"eye_moved","origin":"mordor","destination":"misty_mountains","cause":"attack"},{"kind":"roll_began","roll":"battle","location":"moria","dice":1,"cause":"attack"},{"kind":"die_rolled","face":"rout"}],"reveals":true,"opens":true,"before":{"eye":"mordor","turn":{"player":0,"phase":"actions","actions":{}},"roll":null,"pending":null}}');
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
INSERT INTO "games" VALUES('d08fb5eafac78b6b',1798710478.90971,1.79871047895796632764e+09,1,3,'{"id":"d08fb5eafac78b6b","title":"","created":1798710478.90971,"updated":1798710478.9579663,"players":2,"names":["Host","Guest"],"difficulty":"introductory","scenario":null,"characters":[["frodo_sam","legolas"],["merry_pippin","eowyn"]],"objectives":{"destroy_the_ring":"open"},"outcome":null,"turn":1,"hope":6,"online":true,"manual_chance":false,"seed":1,"lesson":null}','{"online":true,"started":true,"seats":[{"member":0,"computer":null,"stands_in_for":null,"former_name":""},{"member":1,"computer":null,"stands_in_for":null,"former_name":""}],"members":[{"id":0,"name":"Host","stop":"danger","agrees":false,"tokens":{"e7f9e1c32a98b3587a8e96fa2ae272cd5a1716ee7bbb8206c9736c5e152b68ee":"9284bb5cf2f3dea2d304053979940d87ba64e7bdfd8ccd2f375496acf1548c5c"},"handover":null,"call":{"member":0,"number":1,"purpose":"move","about":1,"since":1798710478.9448786,"over":true}},{"id":1,"name":"Guest","stop":"danger","agrees":false,"tokens":{"3ec3753aec0aeb29eff5c78e7fbe246d8a992ca9ae15497f33f8c9c65a9684bd":null},"handover":null,"call":{"member":1,"number":1,"purpose":"wait","about":1,"since":1798710478.969439,"over":false}}],"members_ever":2,"invitations_renewed":0,"request":{"id":1,"kind":"wait","by":0,"seat":0,"moves":["accept_roll"],"steps":0,"seats":[0,1],"agreed":[],"asked":1798710478.9693398,"contested":[],"put_off":null},"requests_ever":1,"passed":[],"passed_at":null,"pace":"normal","computer_paused":false,"ticked_off":0,"refused":[],"refused_in":null,"lesson":null,"former_names":[]}','{"players":2,"difficulty":"introductory","scenario":null,"seed":1,"objectives":null,"characters":null,"manual_chance":false,"secret_seed":false,"from_position":true}','[5384006558580446004,10523196478351195239,9952458834329108818,9225495631197495267]','{"hope":6,"threat":0,"difficulty":"introductory","eye":"misty_mountains","nazgul":{},"shadow":{"moria":2},"troops":{"moria":{"elven":2}},"sites":{},"characters":{"frodo_sam":"the_shire","legolas":"moria","merry_pippin":"the_shire","eowyn":"moria"},"away":[],"objectives":{"destroy_the_ring":"open"},"player_discard":[],"shadow_discard":[],"player_deck":[{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true},{"cards":14,"skies_darken":true}],"players":[{"characters":["frodo_sam","legolas"],"hand":["eriador_valor"],"tokens":{}},{"characters":["merry_pippin","eowyn"],"hand":["elven_cloaks"],"tokens":{"resistance":1}}],"turn":{"player":0,"phase":"actions","actions":{"legolas":1},"acting":"legolas"},"events_in_deck":5,"roll":{"kind":"battle","location":"moria","cause":"attack","faces":["rout"],"leader":"legolas","troops":["elven","elven"],"used":[],"slain":0,"spared":0},"pending":[{"step":"alter_roll"},{"step":"apply_battle"},{"step":"aftermath"}]}');
CREATE TABLE looks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL,
        version INTEGER NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (game, member)
    );
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE INDEX games_by_date ON games (
        CASE WHEN json_valid(summary) THEN json_extract(summary, '$.lesson') END IS NULL, updated
    );
COMMIT;
